package export

import (
	"encoding/csv"
	"io"
	"strings"

	"caicai/engine/report"

	"golang.org/x/text/unicode/norm"
)

// byteOrderMark is how Excel knows a file to be UTF-8.
const byteOrderMark = "\ufeff"

// WriteReportCSV writes a report's rows for a spreadsheet.
func WriteReportCSV(to io.Writer, r report.Report) error {
	records := make([][]string, 1+len(r.Rows))
	for _, column := range reportColumns() {
		records[0] = append(records[0], column.name)
		for i, row := range r.Rows {
			records[i+1] = append(records[i+1], asText(column.value(row)))
		}
	}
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
