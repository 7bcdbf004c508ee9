version: "2"

run:
  timeout: 10m

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - intrange
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports point one way. docs/architecture.md has the picture.
    depguard:
      rules:
        rules-are-pure:
          list-mode: strict
          files: ["**/games/**", "**/game/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/sobremesa-games/sobremesa/game$
            - github.com/sobremesa-games/sobremesa/games/internal
          deny:
            - { pkg: os, desc: rules do no I/O }
            - { pkg: net, desc: rules do no I/O }
            - { pkg: time, desc: rules have no clock }
        only-a-games-own-code-names-it:
          files:
            - "**/internal/**"
            - "!**/internal/builtin/**"
            - "!**/internal/dev/**"
            - "!**/bench/**"
            - "!$test"
          deny:
            - { pkg: github.com/sobremesa-games/sobremesa/games, desc: go through the contract }
            - { pkg: github.com/sobremesa-games/sobremesa/internal/builtin, desc: go through the contract }
        # Each layer lists the internal packages that it may import.
        engine:
          list-mode: lax
          files: ["**/internal/engine/**", "!$test"]
          deny: &below-http
            - &upwards { pkg: github.com/sobremesa-games/sobremesa/internal, desc: it is not among the layers below }
            - { pkg: net/http, desc: HTTP is the server's }
          allow:
            - github.com/sobremesa-games/sobremesa/internal/engine
        store:
          list-mode: lax
          files: ["**/internal/store/**", "!$test"]
          deny: *below-http
          allow:
            - github.com/sobremesa-games/sobremesa/internal/store
            - github.com/sobremesa-games/sobremesa/internal/stack
        files:
          list-mode: lax
          files: ["**/internal/files/**", "!$test"]
          deny: [*upwards]
          allow:
            - github.com/sobremesa-games/sobremesa/internal/files
            - github.com/sobremesa-games/sobremesa/internal/engine/text
        protocol:
          list-mode: lax
          files: ["**/internal/protocol/**", "!$test"]
          deny: [*upwards]
          allow:
            - github.com/sobremesa-games/sobremesa/internal/protocol
            - github.com/sobremesa-games/sobremesa/internal/engine
        table:
          list-mode: lax
          files: ["**/internal/table/**", "!$test"]
          deny: *below-http
          allow:
            - github.com/sobremesa-games/sobremesa/internal/table
            - github.com/sobremesa-games/sobremesa/internal/protocol$
            - github.com/sobremesa-games/sobremesa/internal/engine
            - github.com/sobremesa-games/sobremesa/internal/store$
            - github.com/sobremesa-games/sobremesa/internal/stack
        server:
          list-mode: lax
          files: ["**/internal/server/**", "!$test"]
          deny: [*upwards]
          allow:
            - github.com/sobremesa-games/sobremesa/internal/server
            - github.com/sobremesa-games/sobremesa/internal/gametools$
            - github.com/sobremesa-games/sobremesa/internal/table$
            - github.com/sobremesa-games/sobremesa/internal/protocol
            - github.com/sobremesa-games/sobremesa/internal/engine
            - github.com/sobremesa-games/sobremesa/internal/store$
            - github.com/sobremesa-games/sobremesa/internal/files/images
            - github.com/sobremesa-games/sobremesa/internal/files/export
        terminal:
          list-mode: lax
          files: ["**/internal/terminal/**", "!$test"]
          deny: [*upwards]
          allow:
            - github.com/sobremesa-games/sobremesa/internal/terminal
            - github.com/sobremesa-games/sobremesa/internal/table$
            - github.com/sobremesa-games/sobremesa/internal/protocol$
            - github.com/sobremesa-games/sobremesa/internal/engine
            - github.com/sobremesa-games/sobremesa/internal/store$
            - github.com/sobremesa-games/sobremesa/internal/store/memory

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable:
    - gofmt
