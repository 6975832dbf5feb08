package sqlitefile

// SQLite reaches a row by way of its table's tree, so one bad page near the top hides every row under it,
// and its own recovery extension is not in the Go driver. This file reads each page on its own instead,
// as https://www.sqlite.org/fileformat2.html lays them out.

import (
	"encoding/binary"
	"slices"
)

// PageSize is SQLite's default, which every file of ours has. The header's own
// word for it may be the very thing that is damaged.
const PageSize = 4096

const (
	fileHeaderSize = 100
	pageNumberSize = 4
)

// A page's first byte says what it holds. A table without row ids is stored as an index.
const (
	indexInterior = 2
	tableInterior = 5
	indexLeaf     = 10
	tableLeaf     = 13
)

// A Row is a row of a table, or an entry of an index.
type Row struct {
	// ID is the row id, in a table that has them.
	ID     int64
	HasID  bool
	Values []Value
}

// A page is as much as could be read of one page of a tree.
type page struct {
	rows     []Row
	children []int
	// whole is set if all of it could be read.
	whole bool
}

// An image is the bytes of a file.
type image []byte

func (m image) pageCount() int { return len(m) / PageSize }

// bytesOf returns a page, counted from 1, or nil if the file has no such page.
func (m image) bytesOf(number int) []byte {
	if number < 1 || number > m.pageCount() {
		return nil
	}
	return m[(number-1)*PageSize : number*PageSize]
}

func pageNumber(data []byte) int { return int(binary.BigEndian.Uint32(data)) }

// readPage reads one of the file's pages.
func (m image) readPage(number int) page {
	data := m.bytesOf(number)
	header := data
	if number == 1 {
		header = data[fileHeaderSize:]
	}
	kind := header[0]
	cellCount := int(binary.BigEndian.Uint16(header[3:]))
	pointers := header[8:]
	p := page{whole: true}
	switch kind {
	case indexInterior, tableInterior: // The header ends with the last child, and each cell starts with another.
		p.children = []int{pageNumber(pointers)}
		pointers = pointers[pageNumberSize:]
	case indexLeaf, tableLeaf:
	default:
		return page{}
	}
	for i := range min(cellCount, len(pointers)/2) {
		offset := int(binary.BigEndian.Uint16(pointers[2*i:]))
		if offset+pageNumberSize > PageSize || !m.readCell(&p, kind, data[offset:]) {
			p.whole = false
		}
	}
	return p
}

// readCell adds what a cell holds to its page, and reports whether it could be read.
func (m image) readCell(p *page, kind byte, cell []byte) bool {
	if kind == indexInterior || kind == tableInterior {
		p.children = append(p.children, pageNumber(cell))
		cell = cell[pageNumberSize:]
	}
	if kind == tableInterior { // It holds only the way to other pages.
		return true
	}
	length, cell := varint(cell)
	row := Row{HasID: kind == tableLeaf}
	if row.HasID {
		var id uint64
		id, cell = varint(cell)
		row.ID = int64(id)
	}
	if length > uint64(len(m)) {
		return false
	}
	row.Values = readRecord(m.payload(cell, int(length), kind))
	if row.Values == nil {
		return false
	}
	p.rows = append(p.rows, row)
	return true
}

// payload returns the record that starts in a cell, or nil. A long one goes on in a chain
// of other pages, each of which starts with the number of the next.
func (m image) payload(cell []byte, length int, kind byte) []byte {
	local := localLength(length, kind)
	if local == length && length <= len(cell) {
		return cell[:length]
	}
	if local+pageNumberSize > len(cell) {
		return nil
	}
	record := slices.Clone(cell[:local])
	next := pageNumber(cell[local:])
	for len(record) < length {
		overflow := m.bytesOf(next)
		if overflow == nil || slices.Max(overflow) == 0 { // Our rows are text, so a page of zeros has been wiped.
			return nil
		}
		record = append(record, overflow[pageNumberSize:]...)
		next = pageNumber(overflow)
	}
	return record[:length]
}

// localLength returns how much of a record stays in its cell, by the rule in section 1.6 of the file format.
func localLength(length int, kind byte) int {
	const minLocal = (PageSize-12)*32/255 - 23
	maxLocal := (PageSize-12)*64/255 - 23
	if kind == tableLeaf {
		maxLocal = PageSize - 35
	}
	if length <= maxLocal {
		return length
	}
	// This much leaves the last page of the chain just full.
	if local := minLocal + (length-minLocal)%(PageSize-pageNumberSize); local <= maxLocal {
		return local
	}
	return minLocal
}
