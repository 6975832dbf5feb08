package cli

import (
	"database/sql"
	"encoding/csv"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/store"
)

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func folderWith(t *testing.T, statements string) string {
	t.Helper()
	folder := t.TempDir()
	db, err := sql.Open("sqlite", filepath.Join(folder, "caicai.db"))
	if err == nil {
		_, err = db.Exec(statements)
		err = errors.Join(err, db.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func version1(t *testing.T) string {
	t.Helper()
	return folderWith(t, contents(t, "../../engine/store/testdata/v1.sql"))
}

func runIn(t *testing.T, folder, command, input string) result {
	t.Helper()
	return runWith(t.Context(), t, map[string]string{"CAICAI_HOME": folder}, input, strings.Fields(command)...)
}

// extends reports whether each line of an output is the old one, or that with
// more fields at its end.
func extends(now, old string) bool {
	if strings.Contains(old, "skill") {
		now = withoutRatings(now)
		old = withoutRatings(old)
	}
	return slices.EqualFunc(strings.Split(now, "\n"), strings.Split(old, "\n"), func(now, old string) bool {
		return now == old || strings.HasPrefix(now, strings.TrimSuffix(old, "}")+",")
	})
}

// withoutRatings leaves of each rating only that there is one, since games are rated again by today's method.
func withoutRatings(output string) string {
	rows, err := csv.NewReader(strings.NewReader(output)).ReadAll()
	if err != nil || !slices.Contains(rows[0], "luck") {
		return regexp.MustCompile(`("skill":\d+,)?"luck":\d+|"skills":\[[\d,]*\]`).ReplaceAllString(output, "rated")
	}
	var lines []string
	skill := slices.Index(rows[0], "skill")
	luck := slices.Index(rows[0], "luck")
	for _, row := range rows {
		row[skill], row[luck] = "", strconv.FormatBool(row[luck] != "")
		lines = append(lines, strings.Join(row, ","))
	}
	return strings.Join(lines, "\n")
}

// checkOutputs holds a fixture to the outputs that its version promised. Fields may be added; none may go.
func checkOutputs(t *testing.T, folder, version string) {
	t.Helper()
	cases := map[string]string{
		"export":              "-export.json",
		"export --format csv": "-export.csv",
		"stats --json":        "-stats.json",
	}
	for command, golden := range cases {
		t.Run(command, func(t *testing.T) {
			want := contents(t, "testdata/"+version+golden)
			if got := runIn(t, folder, command, ""); got.code != 0 || !extends(got.out, want) {
				t.Errorf("%s differs from %s:\n%s%s", command, version+golden, got.out, got.errors)
			}
		})
	}
}

func TestAVersion2FileOpensWhole(t *testing.T) {
	folder := folderWith(t, contents(t, "../../engine/store/testdata/v2.sql"))
	checkOutputs(t, folder, "v2")
	data := store.Open(folder)
	defer data.Close()
	overview, err := data.Overview("2026-12-25")
	if err != nil {
		t.Fatal(err)
	}
	game, gameErr := data.Load(overview.Guess.ID)
	riddle, puzzleErr := data.Load(overview.Puzzle.ID)
	if err := errors.Join(gameErr, puzzleErr); err != nil {
		t.Fatal(err)
	}
	board := game.Guess.Board()
	settings := data.Settings()
	if board.Turns[0].Guess.String() != "11223" || board.Grid.Open(0).Has(4) || !riddle.Puzzle.Notes().Out(4).Has(1) ||
		settings.Name != "left" || !settings.Guess.Repeats || settings.Puzzle.Level != puzzle.Hard {
		t.Errorf("loaded the board %+v and the settings %+v, want them as that release saved them", board, settings)
	}
}

func TestAVersion1FileOpensWhole(t *testing.T) {
	folder := version1(t)
	checkOutputs(t, folder, "v1")
	runIn(t, folder, "stats", "").
		prints("classic", "3.00 (perfect play: 5.13)", "Day streak", "Reader", "25 times of 27")

	data := store.Open(folder)
	defer data.Close()
	overview, err := data.Overview("2026-12-25")
	if err != nil {
		t.Fatal(err)
	}
	game, gameErr := data.Load(overview.Guess.ID)
	match, matchErr := data.Load(overview.Match.ID)
	if err := errors.Join(gameErr, matchErr); err != nil {
		t.Fatal(err)
	}
	board := game.Guess.Board()
	settings := data.Settings()
	if len(board.Turns) != 1 || board.Notes[2] != guess.MarkedIn || board.Hint != guess.CountHint ||
		len(match.Match.Rounds()) != 3 ||
		settings.Keys != store.InitialKeys || settings.Theme != "dark" || !settings.Guess.Hard {
		t.Errorf("loaded the board %+v and the settings %+v, want them as that release saved them", board, settings)
	}
	for _, format := range []string{"json", "csv"} {
		t.Run(format, func(t *testing.T) {
			secret := game.Guess.Record().Events[0].Number.String()
			runIn(t, folder, "export --format "+format, "").
				omits(secret + map[string]string{"json": `"`, "csv": ",,"}[format])
		})
	}
}

func TestNoDataIsNoErrorAndMakesNoFile(t *testing.T) {
	folder := t.TempDir()
	runIn(t, folder, "stats", "").prints("Nothing here yet. Play")
	runIn(t, folder, "stats --json", "").
		prints(`{"guess":[],"daily":{"streak":0,"best_streak":0},"rps":[],"habits":[]}`)
	runIn(t, folder, "export", "").prints("[\n]")
	runIn(t, folder, "rps", "h\nq\n").prints("Round 1")
	runIn(t, folder, "bot", "R\n").prints("\n")
	if files, err := os.ReadDir(folder); len(files) > 0 || err != nil {
		t.Errorf("the data folder holds %v (error %v), want it empty", files, err)
	}
}

func TestAPipedGameIgnoresSavedSettings(t *testing.T) {
	runIn(t, version1(t), "", "1\nh\n").prints("smashes", "Round 1: you threw Rock").omits("seal")
}

func TestDataThatCannotBeReadIsAFailure(t *testing.T) {
	for _, command := range []string{"stats", "export"} {
		t.Run(command, func(t *testing.T) {
			runIn(t, folderWith(t, "PRAGMA user_version = 99"), command, "").fails(1, "newer")
			runIn(t, folderWith(t, "CREATE TABLE other (x)"), command, "").fails(1, "damaged", "left as it is")
		})
	}
}

func TestDailyAndChallengeBringTheirOwnRules(t *testing.T) {
	for _, flag := range []string{"--digits=4", "--leading-zero", "--hard", "--max=9", "--remind=1", "--seed=1"} {
		t.Run(flag, func(t *testing.T) {
			name, _, _ := strings.Cut(flag, "=")
			run(t, "guess --mode daily "+flag, "").fails(2, name, "--mode daily")
			run(t, "guess --challenge UFDM-BXYP-SRXX "+flag, "").fails(2, name, "--challenge")
		})
	}
	run(t, "guess --challenge UFDM-BXYP-SRXY", "").fails(2, "--challenge", "12 or 16 letters")
	run(t, "guess --challenge ufdmbxypsrxx", "7248").prints("got it in 1 guess", "UFDM-BXYP-SRXX")
	run(t, "guess --mode daily --ascii", "1234 h 6519").
		prints("got it in 2", "caicai daily 2026-12-25 2/9 | assisted\no... 0A1B\n**** 4A0B\n", "Goodbye")
}

func TestBothExportsParseAndHoldTheSameMoves(t *testing.T) {
	folder := version1(t)
	var games []struct {
		ID    string
		Moves []struct{ Kind string }
	}
	jsonErr := json.Unmarshal([]byte(runIn(t, folder, "export", "").out), &games)
	rows, csvErr := csv.NewReader(strings.NewReader(runIn(t, folder, "export --format csv", "").out)).ReadAll()
	if err := errors.Join(jsonErr, csvErr); err != nil || len(games) != 11 {
		t.Fatalf("the export has %d games (error %v), want 11", len(games), err)
	}
	id := slices.Index(rows[0], "id")
	kind := slices.Index(rows[0], "kind")
	for _, g := range games {
		for _, move := range g.Moves {
			rows = rows[1:]
			if rows[0][id] != g.ID || rows[0][kind] != move.Kind {
				t.Fatalf("row %v, want %s of %s", rows[0], move.Kind, g.ID)
			}
		}
	}
}

func TestAnEarlierDayCanBePlayedAndALaterOneCannot(t *testing.T) {
	run(t, "guess --day 2026/12/1 --ascii", "q 1 1").prints("caicai daily 2026-12-01 X/9")
	run(t, "guess --mode daily --day 2026-12-25", "1234 5678 6519").
		prints("caicai daily 2026-12-25 3/9\n", "🟩🟩🟩🟩 4A0B\nskill")
	run(t, "guess --day 2026-12-26", "").fails(2, "--day", "2026-12-25")
	run(t, "guess --day yesterday", "").fails(2, "--day", "a date")
	run(t, "guess --day 2026-12-01 --mode evil", "").fails(2, "--day", "--mode evil")
	run(t, "", "3 6519").prints("got it in 1 guess")
}
