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
    - importas
    - lll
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
      enabled-checks: [initClause, ruleguard]
      settings:
        ruleguard: { rules: "${base-path}/lintrules_test.go", failOn: all }
      disabled-checks: [mapKey] # tests key their cases by messy input
    importas:
      alias:
        - { pkg: 'caicai/views/(guess|home|online|puzzle|rps)', alias: '${1}view' } # the engine has their names too
    lll: { line-length: 120, tab-width: 4 }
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
        screens:
          files: ["**/model/screen/**", "**/model/ui/**"]
          deny:
            - { pkg: caicai/model$, desc: a screen never sees the root }
            - { pkg: caicai/model/screen, desc: a screen asks for another by a route }
  exclusions:
    rules:
      - { path: '_test\.go|quiet\.go', linters: [gochecknoglobals] }
      - { path: '_test\.go', linters: [unparam] } # a driver's steps all return it, to be chained
      - { path: 'room/host\.go', linters: [unparam] } # every move of the host's has one signature, though some cannot fail
      - { path: 'store/(conn|transaction)\.go', linters: [sqlclosecheck] } # these statements are closed with their transaction or their database
formatters:
  enable: [gofmt, gci]
  settings:
    gci: { sections: [standard, default, localmodule] }
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
