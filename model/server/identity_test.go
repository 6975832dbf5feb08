package server

import (
	"bytes"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

// unsigned offers somebody's public key. It then gives up on it, as a client without the private key must.
type unsigned struct{ ssh.Signer }

func (unsigned) Sign(io.Reader, []byte) (*ssh.Signature, error) {
	return &ssh.Signature{Format: "none"}, nil
}

// A touchlessKey is a FIDO key that was made with no-touch-required, as PROTOCOL.u2f in OpenSSH describes one.
type touchlessKey struct{ ssh.Signer }

const fidoApplication = "ssh:"

func (k touchlessKey) PublicKey() ssh.PublicKey {
	plain := k.Signer.PublicKey().(ssh.CryptoPublicKey).CryptoPublicKey().(ed25519.PublicKey)
	fields := struct{ Type, Key, Application string }{ssh.KeyAlgoSKED25519, string(plain), fidoApplication}
	key, _ := ssh.ParsePublicKey(ssh.Marshal(fields))
	return key
}

func (k touchlessKey) Sign(random io.Reader, data []byte) (*ssh.Signature, error) {
	application := sha256.Sum256([]byte(fidoApplication))
	digest := sha256.Sum256(data)
	flagsAndCounter := make([]byte, 5) // The flag for a touch is not set.
	signature, err := k.Signer.Sign(random, slices.Concat(application[:], flagsAndCounter, digest[:]))
	if err != nil {
		return nil, err
	}
	return &ssh.Signature{Format: ssh.KeyAlgoSKED25519, Blob: signature.Blob, Rest: flagsAndCounter}, nil
}

func TestWhoSignsInAsWhom(t *testing.T) {
	onRig(t, nil, func(t *testing.T, r *rig) {
		folderOf := func(methods ...ssh.AuthMethod) string {
			return r.start(must(signIn(r.connect(), methods...))).Folder
		}
		ann := folderOf(ssh.PublicKeys(keyOf("ann")))
		bob := folderOf(ssh.PublicKeys(keyOf("bob")))
		cy := folderOf(ssh.PublicKeys(touchlessKey{keyOf("cy")}))
		if ann == "" || ann == bob || cy == "" {
			t.Errorf("three keys have the folders %q, %q and %q, want one each", ann, bob, cy)
		}
		for serial := range uint64(2) {
			certificate := &ssh.Certificate{
				Key:             keyOf("ann").PublicKey(),
				Serial:          serial,
				CertType:        ssh.UserCert,
				ValidPrincipals: []string{"ann"},
				ValidBefore:     ssh.CertTimeInfinity,
			}
			must(0, certificate.SignCert(rand.Reader, keyOf("authority")))
			if folderOf(ssh.PublicKeys(must(ssh.NewCertSigner(certificate, keyOf("ann"))))) != ann {
				t.Errorf("certificate %d is not its key", serial)
			}
		}
		noAnswers := ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) {
			return nil, nil
		})
		if folderOf(ssh.PublicKeys(unsigned{keyOf("ann")}), noAnswers) != "" {
			t.Error("a key that is only offered is an identity")
		}
		if folderOf(ssh.Password("hunter2")) != "" || r.logged("hunter2") {
			t.Error("a password is more than a way in for a guest")
		}
	})
}

func TestTheLimitsOnNewKeys(t *testing.T) {
	limits := func(l *Limits) {
		l.Identities = 4
		l.IdentitiesPerAddress = 1
	}
	onRig(t, limits, func(t *testing.T, r *rig) {
		for _, c := range []struct {
			name, from string
			isGuest    bool
		}{
			{"ann", "192.0.2.1", false},
			{"bob", "::ffff:192.0.2.1", true},
			{"ann", "192.0.2.1", false},
			{"bob", "192.0.2.2", false},
			{"cy", "2001:db8:0:1::1", false},
			{"di", "2001:db8:0:1:ffff::2", true},
			{"di", "2001:db8:0:2::1", false},
			{"ed", "192.0.2.3", true},
		} {
			r.from = c.from
			if v := r.visit(c.name); (v.Visit.GuestReason != "") != c.isGuest {
				t.Errorf("%+v comes in as %q", c, v.Visit.GuestReason)
			}
		}
		time.Sleep(time.Hour)
		if r.visit("ed").Folder == "" {
			t.Error("the limit never lifts")
		}
	})
}

func TestTheServersKeysArePrivateAndNeverReplaced(t *testing.T) {
	onRig(t, nil, func(t *testing.T, r *rig) {
		for _, name := range []string{hostKeyFile, dailyKeyFile} {
			info := must(os.Stat(filepath.Join(r.Folder, name)))
			if info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
				t.Errorf("%s has mode %v, want 0600", name, info.Mode())
			}
			folder := t.TempDir()
			must(0, os.WriteFile(filepath.Join(folder, name), []byte("damaged"), 0o600))
			_, err := Open(Config{Folder: folder, Limits: DefaultLimits()})
			if err == nil || !strings.Contains(err.Error(), name) {
				t.Errorf("with %s damaged, Open = %v, want an error that names it", name, err)
			}
		}
	})
}

func TestFirstStartsOnOneFolderShareTheirKeys(t *testing.T) {
	config := Config{Folder: t.TempDir(), Limits: DefaultLimits()}
	servers := make([]*Server, 8)
	var starts sync.WaitGroup
	for i := range servers {
		starts.Go(func() { servers[i] = must(Open(config)) })
	}
	starts.Wait()
	later := must(Open(config))
	for _, s := range append(servers, later) {
		if s.Fingerprint() != later.Fingerprint() || !bytes.Equal(s.dailyKey, later.dailyKey) {
			t.Error("a server has keys that the folder does not")
		}
		_ = s.board.Close()
		_ = s.reports.Close()
	}
}
