version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - gochecknoglobals
    - gocritic
    - misspell
    - modernize
    - nilerr
    - revive
    - rowserrcheck
    - sqlclosecheck
    - unconvert
    - unparam
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    gocritic:
      disabled-checks: [mapKey] # tests key their cases by messy input
    depguard:
      rules:
        engine:
          files: ["**/engine/**"]
          deny:
            - { pkg: github.com/charmbracelet, desc: the engine knows no terminal }
            - { pkg: caicai/views, desc: imports go one way }
            - { pkg: caicai/model, desc: imports go one way }
        views:
          files: ["**/views/**"]
          deny:
            - { pkg: github.com/charmbracelet/bubble, desc: Bubble Tea and Bubbles belong to model }
            - { pkg: caicai/model, desc: imports go one way }
  exclusions:
    rules:
      - { path: '_test\.go|quiet\.go', linters: [gochecknoglobals] }
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
