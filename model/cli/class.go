package cli

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"caicai/engine"
	"caicai/engine/report"
	"caicai/engine/room"
	"caicai/engine/store"
	"caicai/model"
	"caicai/model/classroom"
	"caicai/model/play"
	"caicai/model/server"
	"caicai/views"
)

func (p *program) classCommand() *cobra.Command {
	var f serverFlags
	cmd := &cobra.Command{
		Use:               "class [NAME]",
		Annotations:       withoutSeed(),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			p.hosting = f
			name, isWhole := engine.CleanName(strings.Join(args, " "))
			switch {
			case len(args) > 0 && (name == "" || !isWhole):
				return usageError("usage.class_name", engine.MaxNameWidth, engine.MaxNameWidth/2)
			case !p.localFrontEnd().fullScreen:
				return usageError("usage.class_terminal")
			case name != "":
				return p.teach(cmd.Context(), name)
			}
			options := p.options()
			options.Start = play.AtClasses
			return p.play(cmd.Context(), options)
		},
	}
	f.addTo(cmd)
	return cmd
}

// teach runs a class's server, with the teacher's screen on this terminal, and then says where the marks are.
func (p *program) teach(ctx context.Context, name string) error {
	folder, err := p.serverFolder(p.hosting.folder)
	if err == nil {
		folder, err = filepath.Abs(folder)
	}
	if err != nil {
		return err
	}
	class, unlock, err := takeClass(folder, name)
	if err != nil {
		return err
	}
	defer unlock()
	listener, err := listenForClass(p.hosting.listen)
	if err != nil {
		return runError("serve.cannot_listen", err)
	}
	defer func() { _ = listener.Close() }()
	logFile, err := os.OpenFile(classroom.Folder{Path: folder}.LogPath(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return runError("serve.cannot_open", err)
	}
	defer func() { _ = logFile.Close() }()
	log := server.NewLogWriter(logFile)
	defer log.Close()

	// The teacher has their usual language and look, but what they show the class stays out of their own records.
	own := p.settings()
	options := p.options()
	options.Start = play.AtClass
	options.Defaults = play.Appearance{
		Language: p.printer().Language(),
		Theme:    views.Theme(own.Theme),
		ASCII:    own.ASCII,
	}
	options.Flags.Language = ""
	s, err := server.Open(server.Config{
		Folder:  folder,
		Host:    p.hosting.public.host,
		Port:    p.hosting.public.port,
		Limits:  server.ClassLimits(),
		Log:     slog.New(slog.NewTextHandler(log, nil)),
		Handler: visitHandler(p.Version, play.Appearance{Language: options.Defaults.Language}),
	})
	if err != nil {
		return runError("serve.cannot_open", err)
	}
	teacher := play.NewPlayer(options, engine.NewSource(), store.InMemory(), p.Now)
	defer teacher.Store.Close()
	teacher.Visit, err = s.Teach(class, listener.Addr(), p.printer())
	if err != nil {
		return runError("serve.cannot_open", err)
	}
	return p.runLesson(ctx, s, listener, teacher)
}

func (p *program) runLesson(ctx context.Context, s *server.Server, listener net.Listener, teacher *play.Player) error {
	defer p.tuneForServing()()
	// The server outlasts a signal until the teacher's screen has closed.
	serving, stop := context.WithCancel(context.WithoutCancel(ctx))
	stopped := make(chan error, 1)
	go func() { stopped <- s.Serve(serving, listener) }()

	screenErr := model.Run(ctx, asTerminal(p.In), asTerminal(p.Out), teacher, "")
	hasEnded := teacher.Visit.Rooms.View().Phase == room.Podium
	stop()
	serveErr := <-stopped

	t := p.printer()
	lines := play.WorkbookNews(t, teacher.Visit.Teacher.Workbook())
	if !hasEnded {
		lines = append(lines, t.Say("class.goes_on"))
	}
	_ = p.print(lines...) // The window may have been closed.
	return cmp.Or(stopError(serveErr), screenErr)
}

// takeClass finds a class, or makes it, and keeps other windows from it.
func takeClass(path, name string) (class report.Class, unlock func(), err error) {
	folder, err := classroom.Open(path)
	if err != nil {
		return class, nil, runError("serve.cannot_open", err)
	}
	defer folder.Close()
	class, err = folder.Reports.FindClass(name)
	if errors.Is(err, report.ErrNotFound) {
		class, err = folder.Reports.AddClass(name)
	}
	if err == nil {
		unlock, err = folder.Lock(class.ID)
	}
	if err == nil { // The window that had it may have saved more, before it let go.
		class, err = folder.Reports.FindClass(name)
	}
	switch {
	case errors.Is(err, report.ErrTooManyClasses):
		return class, nil, runError("class.too_many", report.MaxClasses)
	case errors.Is(err, classroom.ErrInUse):
		return class, nil, runError("class.in_use", class.Name)
	case err != nil:
		return class, nil, runError("serve.cannot_open", err)
	}
	return class, unlock, nil
}

// listenForClass takes the port that was asked for or, without one, the first free one from the usual port
// on. The projector shows whichever it is, and a teacher who came by the menu has no flag to give.
func listenForClass(at address) (listener net.Listener, err error) {
	const portsToTry = 10
	if at.port != "" {
		return net.Listen("tcp", net.JoinHostPort(at.host, at.port))
	}
	first, _ := strconv.Atoi(defaultPort)
	for port := first; port < first+portsToTry && listener == nil; port++ {
		listener, err = net.Listen("tcp", net.JoinHostPort(at.host, strconv.Itoa(port)))
	}
	return listener, err
}
