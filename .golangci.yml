version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - exhaustive
    - gocritic
    - gosec
    - misspell
    - nolintlint
    - revive
    - testifylint
    - unconvert
    - unparam
    - usetesting
  settings:
    misspell:
      ignore-rules: [analyze]
    # A default does not count as the missing cases, so that a new value cannot slip through one.
    exhaustive:
      default-signifies-exhaustive: false
      ignore-enum-types: '^(reflect|go/token|golang\.org/.*|github\.com/.*|go\.yaml\.in/.*)\.'
    gosec:
      excludes:
        - G115 # narrow integers keep states small, and the compilers bound what goes into them
        - G304 # commands read the files that their user names
        - G602 # its bounds analysis does not follow lengths through calls
    testifylint:
      disable: [float-compare, require-error]
    # Imports point one way, toward rules.
    depguard:
      rules:
        rules:
          list-mode: strict
          files: ["**/rules/**", "!$test"]
          allow: [$gostd, coil/rules]
        rules-are-pure:
          list-mode: lax
          files: ["**/rules/**", "!$test"]
          deny:
            - {pkg: os, desc: the rules do no I/O}
            - {pkg: net, desc: the rules do no I/O}
            - {pkg: time, desc: the rules have no clock}
            - {pkg: math/rand, desc: chance comes from a rules.Rand}
        document:
          list-mode: lax
          files: ["${base-path}/editor/*.go", "**/editor/internal/tree/*.go", "**/editor/plaintext/*.go", "!$test"]
          allow: [coil/content/languages]
          deny:
            - {pkg: coil/content, desc: content builds on the document}
            - {pkg: coil/replay, desc: replay builds on the document}
        domain:
          list-mode: lax
          files: ["${base-path}/editor/**", "${base-path}/replay/**", "${base-path}/content/**", "!$test"]
          deny:
            - {pkg: coil/db, desc: the store builds on the domain}
            - {pkg: coil/web, desc: the web app builds on the domain}
            - {pkg: gorm.io, desc: only db talks to the database}
        store:
          list-mode: lax
          files: ["${base-path}/db/**", "!$test"]
          deny:
            - {pkg: coil/web, desc: the web app builds on the store}
        handlers:
          list-mode: lax
          files: ["${base-path}/web/**", "${base-path}/cmd/**", "!$test"]
          deny:
            - {pkg: gorm.io, desc: only db talks to the database}
  exclusions:
    rules:
      - path: _test\.go|/(pdftest|webtest)/
        linters: [gosec]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
