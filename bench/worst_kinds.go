package main

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/sobremesa-games/sobremesa/games/snakes"
	"github.com/sobremesa-games/sobremesa/internal/dev/costly"
)

// kind is one kind of costly request.
type kind struct {
	name string
	// prepare puts on the server what the requests need, and returns what sends them.
	prepare func(*target) (send func() error, err error)
}

const (
	deckPath  = "/games/loteria/deck"
	printPath = "/games/loteria/print"
	// anyStatus is for a request that may be served or refused.
	anyStatus = 0
)

func worstKinds() []kind {
	const word = `<c t="inlineStr"><is><t>word</t></is></c>`
	book := func(parts ...costly.Part) func() []byte { return func() []byte { return costly.Workbook(parts...) } }
	blank := func(width, height int, interlaced bool) func() []byte {
		return func() []byte { return costly.BlankPNG(width, height, interlaced, true) }
	}
	text := func(format string, args ...any) func() []byte {
		return func() []byte { return fmt.Appendf(nil, format, args...) }
	}
	font := base64.StdEncoding.EncodeToString(append(slices.Clone(goregular.TTF), make([]byte, 32<<20-len(goregular.TTF))...))
	var manyHeaders strings.Builder
	for i := range 4000 {
		fmt.Fprintf(&manyHeaders, "%x:1\r\n", i)
	}
	return []kind{
		posts("A workbook with 12 million attributes", 2, deckPath, anyStatus, costly.ManyAttributes),
		posts("A workbook with a million defined names", 2, deckPath, anyStatus, book(costly.Part{
			Name: "xl/workbook.xml", Before: "<workbook><definedNames>", Repeated: "<definedName/>", After: "</definedNames></workbook>", Times: 990_000,
		})),
		posts("A workbook with 400,000 shared texts", 2, deckPath, anyStatus, book(costly.Part{
			Name: "xl/sharedStrings.xml", Before: "<sst>", Repeated: "<si/>", After: "</sst>", Times: 400_000,
		})),
		posts("A workbook of 50,000 rows", 2, deckPath, anyStatus, book(costly.Sheet("", "<row>"+strings.Repeat(word, 6)+"</row>", "", 50_000))),
		posts("16 MiB of Windows-1252 in one cell", 2, "/games/snakes/read", anyStatus, text("%s", strings.Repeat("caf\xe9\x80\x80\x80 ", 2<<20-1)+"\r\n[")),
		posts("16 MiB of cells", 2, deckPath, anyStatus, text("%s", strings.Repeat("abcdefg;", 2<<20))),
		posts("16 MiB of nested JSON", 2, "/games/snakes/read", anyStatus, text("[%s1]", strings.Repeat(`[[[["`+strings.Repeat("a", 400)+`"]]]],`, 39_000))),
		posts("PNGs of 52,000,000×1", 4, "/pictures", anyStatus, blank(52_000_000, 1, false)),
		posts("Interlaced PNGs of 7,200×7,200", 4, "/pictures", anyStatus, blank(7200, 7200, true)),
		posts("The largest PNGs that are served", 4, "/pictures", http.StatusCreated, blank(6300, 6300, false)),
		posts("Photos of 50 megapixels", 4, "/pictures", http.StatusCreated, costly.Photo),
		posts("Printing a deck of millions of {}", 2, printPath, anyStatus, text(`{"deck":%s}`, costly.EmptyCards(16<<20))),
		posts("Printing 5,000 tablas", 2, printPath, http.StatusOK, text(`{"count":5000,"per_page":1}`)),
		posts("Printing 5,000 tablas of sentences", 1, printPath, anyStatus, text(`{"count":5000,"deck":%s}`, costly.Deck(nil, 14))),
		posts("Printing with a font of 32 MiB", 2, printPath, http.StatusOK, text(`{"count":1000,"font":"%s"}`, font)),
		{"Printing 50 noisy transparent pictures", printNoise},
		posts("Analysing a board with 750 snakes", 2, "/games/snakes/analyze", http.StatusOK, text(`{"options":{"board":%s}}`, crowdedBoard(750))),
		posts("Printing a board with 1,000 snakes", 2, "/games/snakes/print", anyStatus, text(`{"options":{"board":%s}}`, crowdedBoard(1000))),
		posts("Designing a board of 10,000 squares", 2, "/games/snakes/generate", anyStatus,
			text(`{"options":{"board":{"size":10000,"jumps":[]}},"snakes":350,"ladders":350,"mean":900}`)),
		posts("New tables with 1 MiB of {}", 200, "/tables", anyStatus, text(`{"game":"loteria","options":{"deck":%s}}`, costly.EmptyCards(1<<20-100))),
		posts("New tables with 49,000 {}", 100, "/tables", anyStatus, text(`{"game":"loteria","options":{"deck":%s}}`, costly.EmptyCards(147_000))),
		{"400 tables, each with the largest deck", largeTables},
		{"Spectators and snapshots that are never read", slowReaders},
		stalls("Bodies of 16 MiB that are only announced", 16, requestHead("POST /pictures", "Content-Length: 16777216")),
		stalls("Bodies of 1 MiB that never end", 400, requestHead("POST /tables", "Content-Length: 1048576")+strings.Repeat(" ", 1<<20-1)),
		stalls("QR codes that are never read", 100, strings.Repeat(requestHead("GET /qr?text="+strings.Repeat("x", 500), "Accept: */*"), 100)),
		stalls("4,000 headers that never end", 1000, "GET / HTTP/1.1\r\nX-Forwarded-For: ADDRESS\r\n"+manyHeaders.String()),
		stalls("Connections that never finish a request", 3000, requestHead("POST /tables", "Content-Length: 8000")+strings.Repeat(" ", 7000)),
	}
}

// posts sends one body so many times at once. Each must get the wanted status in the end.
func posts(name string, times int, path string, wanted int, makeBody func() []byte) kind {
	makeBody = sync.OnceValue(makeBody)
	return kind{name, func(t *target) (func() error, error) {
		body := makeBody()
		return func() error {
			return each(times, times, func(int) error {
				if status := t.insist(path, body); status == 0 || wanted != anyStatus && status != wanted {
					return fmt.Errorf("%s: the status is %d", name, status)
				}
				return nil
			})
		}, nil
	}}
}

// stallFor gives the server time to take in what stalled connections have sent.
const stallFor = 3 * time.Second

func stalls(name string, connections int, text string) kind {
	return kind{name, func(t *target) (func() error, error) {
		return func() error {
			if err := t.stall(connections, text); err != nil {
				return err
			}
			return sleep(t.ctx, stallFor)
		}, nil
	}}
}

// requestHead takes a line such as "GET /qr", and further headers.
func requestHead(line, headers string) string {
	method, path, _ := strings.Cut(line, " ")
	return fmt.Sprintf("%s /api/v1%s HTTP/1.1\r\nHost: bench\r\nX-Forwarded-For: ADDRESS\r\n%s\r\n\r\n", method, path, headers)
}

// crowdedBoard has snakes all over the largest board.
func crowdedBoard(count int) string {
	board := snakes.Board{Size: snakes.MaxSize, Columns: 100, First: 1}
	for i := range count {
		board.Jumps = append(board.Jumps, snakes.Jump{From: 6*i + 20, To: 6*i + 3})
	}
	return boardJSON(board)
}

func printNoise(t *target) (func() error, error) {
	pictures := make([]string, 50)
	for i := range pictures {
		var uploaded struct{ Picture string }
		if status := t.post("/pictures", costly.NoisyPNG(byte(i)), &uploaded); status != http.StatusCreated {
			return nil, fmt.Errorf("an upload got the status %d", status)
		}
		pictures[i] = uploaded.Picture
	}
	body := func() []byte { return fmt.Appendf(nil, `{"deck":%s}`, costly.Deck(pictures, 1)) }
	return posts("printing noise", 2, printPath, http.StatusOK, body).prepare(t)
}

func largeTable(seed int) []byte {
	return fmt.Appendf(nil, `{"game":"loteria","options":{"deck":%s}}`, costly.LargestDeck(seed))
}

func largeTables(t *target) (func() error, error) {
	return func() error {
		return each(400, 8, func(i int) error {
			t.answers.add(fmt.Sprint(t.post("/tables", largeTable(i+1), nil)))
			return nil
		})
	}, nil
}

func slowReaders(t *target) (func() error, error) {
	var table struct{ Code string }
	if status := t.post("/tables", largeTable(0), &table); status != http.StatusCreated {
		return nil, fmt.Errorf("a new table got the status %d", status)
	}
	const (
		upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="
		hello   = "\x81\x82\x00\x00\x00\x00{}"
	)
	return func() error {
		if err := t.stall(1000, requestHead("GET /tables/"+table.Code+"/live", upgrade)+hello); err != nil {
			return err
		}
		if err := t.stall(300, strings.Repeat(requestHead("GET /tables/"+table.Code, "Accept: */*"), 20)); err != nil {
			return err
		}
		return sleep(t.ctx, stallFor)
	}, nil
}
