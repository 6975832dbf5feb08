package export

import (
	"cmp"
	"errors"
	"io"
	"strconv"
	"time"

	"github.com/xuri/excelize/v2"

	"caicai/views/text"
)

// ErrTooManyRows says that a sheet would be longer than a spreadsheet can hold.
var ErrTooManyRows = errors.New("too many rows for a workbook")

// MaxRows is the most that a sheet holds.
const MaxRows = excelize.TotalRows

// A workbook writes sheets a row at a time. It keeps the first error for writeTo.
type workbook struct {
	file   *excelize.File
	t      *text.Printer
	sheets []*sheet
	// These are styles.
	headingStyle, textStyle, timeStyle, shareStyle, numberStyle int
	err                                                         error
}

// A sheetColumn is a heading, with a width in characters.
type sheetColumn struct {
	heading string
	width   float64
}

type sheet struct {
	book   *workbook
	stream *excelize.StreamWriter
	rows   int
}

func newWorkbook(t *text.Printer) *workbook {
	const (
		asText    = 49 // These two are among the number formats that every spreadsheet has built in.
		asPercent = 9
	)
	w := &workbook{file: excelize.NewFile(), t: t}
	w.headingStyle = w.style(excelize.Style{
		NumFmt:    asText,
		Font:      &excelize.Font{Bold: true},
		Alignment: &excelize.Alignment{WrapText: true, Vertical: "top"},
	})
	w.textStyle = w.style(excelize.Style{NumFmt: asText})
	w.timeStyle = w.style(excelize.Style{CustomNumFmt: new("yyyy-mm-dd hh:mm")})
	w.numberStyle = w.style(excelize.Style{})
	w.shareStyle = w.style(excelize.Style{NumFmt: asPercent})
	return w
}

func (w *workbook) check(err error) { w.err = cmp.Or(w.err, err) }

// style rules a cell, and sets it to the left under its heading, so that a sheet can be read on paper.
func (w *workbook) style(s excelize.Style) int {
	s.Alignment = cmp.Or(s.Alignment, &excelize.Alignment{Horizontal: "left"})
	for _, side := range []string{"left", "right", "top", "bottom"} {
		s.Border = append(s.Border, excelize.Border{Type: side, Color: "BFBFBF", Style: 1})
	}
	id, err := w.file.NewStyle(&s)
	w.check(err)
	return id
}

func (w *workbook) column(heading text.ID, width float64) sheetColumn {
	return sheetColumn{w.t.Say(heading), width}
}

// addSheet starts a sheet with its headings, which stay in view.
func (w *workbook) addSheet(title text.ID, columns ...sheetColumn) *sheet {
	name := w.t.Say(title)
	if len(w.sheets) == 0 { // A new file comes with one sheet.
		w.check(w.file.SetSheetName(w.file.GetSheetName(0), name))
	}
	_, err := w.file.NewSheet(name)
	w.check(err)
	// It prints on pages as wide as the sheet, however many that takes.
	w.check(w.file.SetSheetProps(name, &excelize.SheetPropsOptions{FitToPage: new(true)}))
	layout := excelize.PageLayoutOptions{Orientation: new("landscape"), FitToWidth: new(1), FitToHeight: new(0)}
	w.check(w.file.SetPageLayout(name, &layout))
	// In a page's header &F is the file's name, which has the class's, and &A is the sheet's.
	w.check(w.file.SetHeaderFooter(name, &excelize.HeaderFooterOptions{OddHeader: "&L&F&R&A"}))
	s := &sheet{book: w}
	s.stream, err = w.file.NewStreamWriter(name)
	w.check(err)
	if w.err != nil {
		return s
	}
	w.sheets = append(w.sheets, s)
	for i, column := range columns {
		w.check(s.stream.SetColWidth(i+1, i+1, column.width))
	}
	w.check(s.stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
	s.addHeadings(columns...)
	return s
}

func (s *sheet) addHeadings(columns ...sheetColumn) {
	var cells []excelize.Cell
	for _, column := range columns {
		cells = append(cells, excelize.Cell{StyleID: s.book.headingStyle, Value: column.heading})
	}
	const threeLines = 45 // A row's height is in points.
	s.addRow(excelize.RowOpts{Height: threeLines}, cells)
}

func (s *sheet) add(cells ...excelize.Cell) { s.addRow(excelize.RowOpts{}, cells) }

func (s *sheet) addRow(options excelize.RowOpts, cells []excelize.Cell) {
	s.rows++
	if s.rows > MaxRows {
		s.book.check(ErrTooManyRows)
	}
	if s.book.err != nil {
		return
	}
	row := make([]any, len(cells))
	for i, c := range cells {
		c.StyleID = cmp.Or(c.StyleID, s.book.numberStyle)
		row[i] = c
	}
	s.book.check(s.stream.SetRow("A"+strconv.Itoa(s.rows), row, options))
}

// text returns a cell that stays text, so that 007 keeps its zeros and =1+1 is no formula.
func (w *workbook) text(value string) excelize.Cell {
	if value == "" {
		return excelize.Cell{}
	}
	return excelize.Cell{StyleID: w.textStyle, Value: value}
}

// time returns a cell with the date and time as they are on this machine's clock.
func (w *workbook) time(value time.Time) excelize.Cell {
	return excelize.Cell{StyleID: w.timeStyle, Value: value.Local()}
}

// share is empty if there is no whole.
func (w *workbook) share(part, whole int) excelize.Cell {
	if whole == 0 {
		return excelize.Cell{}
	}
	return excelize.Cell{StyleID: w.shareStyle, Value: float64(part) / float64(whole)}
}

func numberCell(value int) excelize.Cell { return excelize.Cell{Value: value} }

// optionalCell is empty for nil.
func optionalCell(value *int) excelize.Cell {
	if value == nil {
		return excelize.Cell{}
	}
	return numberCell(*value)
}

// writeTo finishes the workbook, which cannot be used afterwards.
func (w *workbook) writeTo(to io.Writer) error {
	defer w.discard()
	for _, s := range w.sheets {
		w.check(s.stream.Flush())
	}
	if w.err != nil {
		return w.err
	}
	return w.file.Write(to)
}

// discard removes the temporary files that long sheets are kept in.
func (w *workbook) discard() { _ = w.file.Close() }
