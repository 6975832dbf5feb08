package sqlitefile

import "database/sql/driver"

// A Type is that of a value. Our files hold no other kinds.
type Type uint8

// The types.
const (
	Null Type = iota
	Integer
	Text
)

// A Value is one column of a row.
type Value struct {
	Type    Type
	Integer int64
	Text    string
}

// Value implements driver.Valuer, so that a value can be written to another file as it was.
func (v Value) Value() (driver.Value, error) {
	switch v.Type {
	case Integer:
		return v.Integer, nil
	case Text:
		return v.Text, nil
	default:
		return nil, nil
	}
}

// readRecord returns a record's values, or nil if it makes no sense. A record is
// the length of its header, a serial type for each value, and then the values.
func readRecord(record []byte) (values []Value) {
	headerLength, rest := varint(record)
	if headerLength > uint64(len(record)) || int(headerLength) < len(record)-len(rest) {
		return nil
	}
	body := record[headerLength:]
	serialTypes := rest[:len(rest)-len(body)]
	for len(serialTypes) > 0 {
		var serialType uint64
		serialType, serialTypes = varint(serialTypes)
		size := sizeOf(serialType)
		if size > uint64(len(body)) {
			return nil
		}
		values = append(values, valueOf(serialType, body[:size]))
		body = body[size:]
	}
	if len(body) > 0 {
		return nil
	}
	return values
}

// sizeOf returns the bytes that a value takes. From 12 up, a serial type holds the length of a text or a blob.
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
		return Value{Type: Integer, Integer: n}
	case serialType == 8 || serialType == 9: // These are the constants 0 and 1.
		return Value{Type: Integer, Integer: int64(serialType) - 8}
	case serialType >= 13 && serialType%2 == 1:
		return Value{Type: Text, Text: string(data)}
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
