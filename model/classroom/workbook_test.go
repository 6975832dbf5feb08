package classroom

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"caicai/engine/report"
	"caicai/views/text"
)

func TestAWorkbookThatIsOpenOrEditedIsNeverWrittenOver(t *testing.T) {
	f := open(t)
	c := report.Class{ID: "a", Name: "7B", Pupils: []report.Pupil{{Seat: 1, Name: "Mei"}}}
	write := func() Workbook { return f.WriteWorkbook(c, text.New(text.English)) }
	usual := write().Path
	must(0, os.WriteFile(usual, []byte("the teacher's own notes"), 0o600))

	for _, marker := range []string{"~$marks-7B.xlsx", ".~lock.marks-7B.xlsx#"} {
		must(0, os.WriteFile(f.inClasses(marker), nil, 0o600))
		if got := write(); !got.IsHeld || got.Path == usual || got.Err != nil || f.IsFreeAgain(c) {
			t.Fatalf("beside %s WriteWorkbook() = %+v, want the marks in a spare file", marker, got)
		}
		must(0, os.Remove(f.inClasses(marker)))
	}

	got := write()
	if got.IsHeld || got.Path != usual || string(must(os.ReadFile(got.Edited))) != "the teacher's own notes" {
		t.Errorf("once it is closed WriteWorkbook() = %+v, want the usual file, and the teacher's kept", got)
	}
	if again := write(); again.Edited != "" || len(must(filepath.Glob(f.inClasses("*.xlsx")))) != 2 {
		t.Errorf("the next WriteWorkbook() = %+v, want no more copies, and the spare file gone", again)
	}
}

func TestAClassesNameIsNoPath(t *testing.T) {
	f := open(t)
	paths := map[string]bool{}
	for i, name := range []string{"../7B", `7\B`, "7/B", "7-B", "七年二班", "CON"} {
		path := f.workbookPath(report.Class{ID: report.ClassID(strconv.Itoa(i)), Name: name}, "")
		if filepath.Dir(path) != f.inClasses() || paths[path] {
			t.Errorf("the class %q has the workbook %s, want one of its own in the classes' folder", name, path)
		}
		paths[path] = true
	}
}
