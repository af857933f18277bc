version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, misspell, nolintlint, unconvert]
  settings:
    # Imports run one way: cmd, agent, models, env, replay, sim, internal.
    depguard:
      rules:
        # Only agent/network imports Gorgonia, and the example of a program that brings its own network.
        gorgonia:
          list-mode: lax
          files:
            - "$all"
            - "!${base-path}/agent/network/**"
            - "!${base-path}/examples/network/**"
          deny:
            - pkg: gorgonia.org
        # A library links no command-line code.
        library:
          list-mode: lax
          files:
            - "$all"
            - "!${base-path}/cmd/**"
          deny:
            - pkg: github.com/spf13
        # The learners are for any game.
        dqn:
          list-mode: lax
          files:
            - "${base-path}/agent/*.go"
            - "${base-path}/agent/{curves,evolve,model,network,tabular,trainer}/**"
            - "!$test"
          deny:
            - pkg: github.com/jenga-alpha/jenga/agent/evaluate
            - pkg: github.com/jenga-alpha/jenga/agent/internal
            - pkg: github.com/jenga-alpha/jenga/agent/players
            - pkg: github.com/jenga-alpha/jenga/agent/recipe
            - pkg: github.com/jenga-alpha/jenga/agent/solver
            - pkg: github.com/jenga-alpha/jenga/env
            - pkg: github.com/jenga-alpha/jenga/internal/cases
            - pkg: github.com/jenga-alpha/jenga/internal/physics
            - pkg: github.com/jenga-alpha/jenga/models
            - pkg: github.com/jenga-alpha/jenga/sim
        # Training uses the players, and not the reverse.
        players:
          list-mode: lax
          files:
            - "${base-path}/agent/{evaluate,internal,players,solver}/**"
            - "!$test"
          deny:
            - pkg: github.com/jenga-alpha/jenga/agent/recipe
            - pkg: github.com/jenga-alpha/jenga/agent/trainer
        # The shipped models need only their file format.
        models:
          list-mode: lax
          files:
            - "${base-path}/models/**"
            - "!$test"
          allow: [github.com/jenga-alpha/jenga/agent/model]
          deny:
            - pkg: github.com/jenga-alpha/jenga/agent
        # The game knows no player.
        env:
          list-mode: lax
          files:
            - "${base-path}/env/**"
          deny:
            - pkg: github.com/jenga-alpha/jenga/agent
            - pkg: github.com/jenga-alpha/jenga/models
            - pkg: github.com/jenga-alpha/jenga/replay
        # The replay memory stands alone.
        replay:
          list-mode: lax
          files:
            - "${base-path}/replay/**"
            - "!$test"
          allow: [github.com/jenga-alpha/jenga/internal/simd]
          deny:
            - pkg: github.com/jenga-alpha/jenga
        # Physics knows no rules. Two packages above the engines serve both env and the program.
        sim:
          list-mode: lax
          files:
            - "${base-path}/sim/**"
            - "${base-path}/internal/{cases,physics}/**"
          deny:
            - pkg: github.com/jenga-alpha/jenga/agent
            - pkg: github.com/jenga-alpha/jenga/env
            - pkg: github.com/jenga-alpha/jenga/models
            - pkg: github.com/jenga-alpha/jenga/replay
        # All else in internal knows nothing of Jenga.
        support:
          list-mode: lax
          files:
            - "${base-path}/internal/**"
            - "!${base-path}/internal/{cases,physics}/**"
          deny:
            - pkg: github.com/jenga-alpha/jenga/agent
            - pkg: github.com/jenga-alpha/jenga/env
            - pkg: github.com/jenga-alpha/jenga/internal/cases
            - pkg: github.com/jenga-alpha/jenga/internal/physics
            - pkg: github.com/jenga-alpha/jenga/models
            - pkg: github.com/jenga-alpha/jenga/replay
            - pkg: github.com/jenga-alpha/jenga/sim
    errcheck:
      # Terminal output has nowhere to report its own failure.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    staticcheck:
      # !(x <= limit) is written so on purpose: it also catches NaN.
      checks: [all, -QF1001, -ST1000, -ST1003]
formatters:
  enable: [gofmt]
