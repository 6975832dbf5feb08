//go:build !unix

package store

// Windows does not let a file be renamed while another copy has it open.
func lockFolder(string, bool) (unlock func()) { return func() {} }
