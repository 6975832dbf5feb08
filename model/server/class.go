package server

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"caicai/engine/guess"
	"caicai/engine/leaderboard"
	"caicai/engine/puzzle"
	"caicai/engine/report"
	"caicai/engine/room"
	"caicai/engine/store"
	"caicai/model/classroom"
	"caicai/model/play"
	"caicai/views/text"
)

// A class is the one that a server has been given over to.
type class struct {
	server  *Server
	folder  classroom.Folder
	id      report.ClassID
	teacher *room.Client
	printer *text.Printer
	// stale is signalled when the workbook needs writing.
	stale chan struct{}

	mu sync.Mutex
	// saved is the class as it was last saved.
	saved    report.Class
	workbook classroom.Workbook
}

// ClassLimits returns the limits of caicai class.
func ClassLimits() Limits {
	limits := DefaultLimits()
	limits.Rooms.Rooms = 1
	limits.Idle = 3 * time.Hour // A pupil may listen for a long time without pressing a key.
	return limits
}

// Teach gives the server over to a class, before it serves, and returns the teacher's visit. From then on
// everyone who connects is a pupil. The workbook is in the printer's language.
func (s *Server) Teach(saved report.Class, address net.Addr, printer *text.Printer) (*play.Visit, error) {
	if !saved.Lesson.GoesOn(time.Now()) {
		saved.Lesson = report.Lesson{}
	}
	scores, err := s.reports.Scores(saved.ID)
	if err != nil {
		return nil, err
	}
	s.class = &class{
		server:  s,
		folder:  classroom.Folder{Path: s.Folder, Reports: s.reports},
		id:      saved.ID,
		teacher: s.rooms.Client(room.Person{Key: string(saved.ID.Owner())}),
		stale:   make(chan struct{}, 1),
		saved:   saved,
		printer: printer,
	}
	s.class.markStale() // A kill may have come between a game and its workbook.
	visit := &play.Visit{
		Command: s.Command(address),
		Host:    teacherHost{s},
		Reports: s.reports,
		Rooms:   s.class.teacher,
		Teacher: s.class,
	}
	return visit, s.class.teacher.Teach(saved, scores)
}

// Workbook implements play.TeacherHost.
func (c *class) Workbook() classroom.Workbook {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.workbook
}

func (c *class) markStale() {
	select {
	case c.stale <- struct{}{}:
	default:
	}
}

// noteSaved follows an update that has reached the disk.
func (c *class) noteSaved(u report.Update) {
	c.mu.Lock()
	defer c.mu.Unlock()
	isSame := func(a, b report.Pupil) bool { return a.Seat == b.Seat && a.Name == b.Name }
	hasGameEnded := u.Game != nil && !u.Game.Unfinished
	hasTransfer := len(u.Class.Transfers) > len(c.saved.Transfers)
	if hasGameEnded || hasTransfer || !slices.EqualFunc(c.saved.Pupils, u.Class.Pupils, isSame) {
		c.markStale()
	}
	c.saved = *u.Class
}

func (c *class) latest() report.Class {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.saved
}

// keepWorkbook writes the workbook whenever it is stale, or could not be written before, until ctx ends.
func (c *class) keepWorkbook(ctx context.Context) {
	const retryEvery = 3 * time.Second
	for {
		var retry <-chan time.Time
		last := c.Workbook()
		if last.IsHeld || last.Err != nil {
			retry = time.After(retryEvery)
		}
		select {
		case <-ctx.Done():
			return
		case <-c.stale:
		case <-retry:
			if !c.folder.IsFreeAgain(c.latest()) {
				continue
			}
		}
		c.writeWorkbook()
	}
}

func (c *class) writeWorkbook() {
	saved := c.latest()
	isOpen := func(seat int) bool { return c.server.stores.isOpen(c.pupilName(seat)) }
	if err := c.folder.Tidy(saved, isOpen); err != nil {
		c.server.Log.Error("cannot tidy the pupils' data", "error", err)
	}
	if len(saved.Pupils)+len(saved.Removed) == 0 {
		return
	}
	written := c.folder.WriteWorkbook(saved, c.printer)
	if written.Err != nil {
		c.server.Log.Error("cannot write the workbook", "error", written.Err)
	}
	c.mu.Lock()
	written.Edited = cmp.Or(written.Edited, c.workbook.Edited)
	c.workbook = written
	c.mu.Unlock()
	c.teacher.Wake()
}

// pupilName stands for a pupil in the log, which holds no names.
func (c *class) pupilName(seat int) string { return fmt.Sprintf("%s/%d", c.id, seat) }

// A pupilHost is the play.PupilHost of one session.
type pupilHost struct {
	host    *host
	session *Session
}

func (p pupilHost) Become(seat room.SeatID) *store.Store {
	s := p.host.server
	before := p.session.Store
	s.saves.Go(func() { s.closeSessionStore(before) })
	var owner dataOwner
	if seat != 0 {
		owner = dataOwner{s.class.pupilName(int(seat)), s.class.folder.PupilFolder(s.class.id, int(seat))}
	}
	p.session.Store = s.stores.open(owner.name, owner.folder)
	p.host.use(p.session.Store, owner)
	return p.session.Store
}

// device tells apart the computers of a class. Each has an address of its own, unless it is the server's own
// machine, where people have their own accounts.
func device(client ssh.ConnMetadata) string {
	address, _ := netip.ParseAddrPort(client.RemoteAddr().String())
	identity := address.Addr().Unmap().String()
	if address.Addr().Unmap().IsLoopback() {
		identity += " " + client.User()
	}
	const length = 8
	digest := sha256.Sum256([]byte(identity))
	return hex.EncodeToString(digest[:length])
}

// teacherHost is the play.Host of the teacher, whose solver work waits for nobody's.
type teacherHost struct{ server *Server }

func (h teacherHost) Deal(day guess.Day) *guess.Game {
	return guess.NewPrivateDaily(day, h.server.dailyKey)
}

func (h teacherHost) DealPuzzle(day guess.Day) *puzzle.Puzzle {
	return puzzle.Daily(day, h.server.dailyKey)
}

// Post does nothing, since a class has no leaderboard.
func (teacherHost) Post(*store.Store, guess.Day) {}

// Release does nothing, since nothing is posted.
func (teacherHost) Release() {}

func (teacherHost) Leaderboard(*store.Store, guess.Day, string) (leaderboard.Tables, error) {
	return leaderboard.Tables{}, nil
}

func (teacherHost) Solve(_ context.Context, _ guess.Rules, work func()) bool {
	work()
	return true
}
