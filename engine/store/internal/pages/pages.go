// Package pages reads the rows out of a damaged SQLite file.
//
// SQLite reaches a row by way of its table's tree, so one bad page near the top
// hides every row under it. This reads each page on its own instead, as
// https://www.sqlite.org/fileformat2.html lays them out. It cannot tell which
// table a row is from, and passes over rows too long for one page.
package pages

import (
	"encoding/binary"
	"iter"
	"slices"
)

// Size is SQLite's default page size, which every file of ours has. The
// header's own word for it may be the very thing that is damaged.
const Size = 4096

const (
	fileHeaderSize = 100
	// A page's first byte says what it holds. A table without row ids is stored as an index.
	indexInterior = 2
	indexLeaf     = 10
	tableLeaf     = 13
)

// A Value is one column of a row.
type Value struct {
	IsInteger, IsText bool
	Integer           int64
	Text              string
}

// A Row is a row of a table, or an entry of an index.
type Row struct {
	// ID is the row id, in a table that has them.
	ID     int64
	HasID  bool
	Values []Value
}

// Rows returns every row that can be made out.
func Rows(file []byte) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		start := fileHeaderSize
		for page := range slices.Chunk(file, Size) {
			if len(page) == Size && !rowsOf(page, page[start:], yield) {
				return
			}
			start = 0
		}
	}
}

func rowsOf(page, header []byte, yield func(Row) bool) (more bool) {
	kind, pointers, childSize := header[0], header[8:], 0
	switch kind {
	case indexInterior: // Its header and each of its cells also point to a child page.
		pointers, childSize = header[12:], 4
	case indexLeaf, tableLeaf:
	default:
		return true
	}
	for i := range min(int(binary.BigEndian.Uint16(header[3:])), len(pointers)/2) {
		offset := int(binary.BigEndian.Uint16(pointers[2*i:])) + childSize
		if offset >= Size {
			continue
		}
		if row, ok := readCell(page[offset:], kind == tableLeaf); ok && !yield(row) {
			return false
		}
	}
	return true
}

// readCell reads a record's length, perhaps a row id, and then the record.
func readCell(cell []byte, hasID bool) (row Row, ok bool) {
	length, cell := varint(cell)
	row.HasID = hasID
	if hasID {
		var id uint64
		id, cell = varint(cell)
		row.ID = int64(id)
	}
	if length > uint64(len(cell)) {
		return row, false
	}
	// A record is the length of its header, a type for each value, and the values.
	record := cell[:length]
	headerLength, rest := varint(record)
	if headerLength > length || int(headerLength) < len(record)-len(rest) {
		return row, false
	}
	body := record[headerLength:]
	for types := rest[:len(rest)-len(body)]; len(types) > 0; {
		var serialType uint64
		serialType, types = varint(types)
		size := sizeOf(serialType)
		if size > uint64(len(body)) {
			return row, false
		}
		row.Values = append(row.Values, valueOf(serialType, body[:size]))
		body = body[size:]
	}
	return row, len(body) == 0
}

func sizeOf(serialType uint64) uint64 {
	if serialType >= 12 {
		return (serialType - 12) / 2
	}
	return [...]uint64{0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0}[serialType]
}

func valueOf(serialType uint64, data []byte) Value {
	switch {
	case serialType >= 1 && serialType <= 6: // These are big-endian integers with a sign.
		n := int64(int8(data[0]))
		for _, b := range data[1:] {
			n = n<<8 | int64(b)
		}
		return Value{IsInteger: true, Integer: n}
	case serialType == 8 || serialType == 9: // These are the constants 0 and 1.
		return Value{IsInteger: true, Integer: int64(serialType) - 8}
	case serialType >= 13 && serialType%2 == 1:
		return Value{IsText: true, Text: string(data)}
	}
	return Value{}
}

// varint reads SQLite's kind: big-endian, seven bits a byte, and all eight of a ninth.
func varint(data []byte) (n uint64, rest []byte) {
	for i, b := range data {
		if i == 8 {
			return n<<8 | uint64(b), data[9:]
		}
		n = n<<7 | uint64(b&0x7f)
		if b < 0x80 {
			return n, data[i+1:]
		}
	}
	return n, nil
}
