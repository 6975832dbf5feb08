package export

import (
	"encoding/csv"
	"io"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"caicai/engine/report"
)

// byteOrderMark is how Excel knows a file to be UTF-8.
const byteOrderMark = "\ufeff"

// WriteReportCSV writes a report's rows, for a program.
func WriteReportCSV(to io.Writer, r report.Report) error {
	records := [][]string{csvHeadings()}
	for _, row := range r.Rows {
		records = append(records, csvRecord(row))
	}
	return writeCSV(to, records)
}

// WriteLessonsCSV is WriteReportCSV for a class. Two more columns say which lesson a row is of.
func WriteLessonsCSV(to io.Writer, lessons []report.Report) error {
	records := [][]string{append(csvHeadings(), "code", "opened")}
	for _, lesson := range lessons {
		for _, row := range lesson.Rows {
			records = append(records, append(csvRecord(row), lesson.Code, lesson.Opened.Format(time.RFC3339)))
		}
	}
	return writeCSV(to, records)
}

func csvHeadings() (names []string) {
	for _, column := range reportColumns() {
		names = append(names, column.name)
	}
	return names
}

func csvRecord(row report.Row) (cells []string) {
	for _, column := range reportColumns() {
		cells = append(cells, asText(column.value(row)))
	}
	return cells
}

func writeCSV(to io.Writer, records [][]string) error {
	if _, err := io.WriteString(to, byteOrderMark); err != nil {
		return err
	}
	return csv.NewWriter(to).WriteAll(records)
}

// asText puts an apostrophe before anything in a cell that a spreadsheet would take for a formula.
// Some split cells at semicolons too, so what follows one could start a cell.
func asText(cell string) string {
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(norm.NFKC.String(part), ` "`), "=+-@") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
