packages:
  - packages/*
  - apps/*
# The launcher installs what each command needs, and checks the version of Node.
verifyDepsBeforeRun: false
# pnpm installs the root's packages whatever the filter, so npm start would fetch every tool. They are
# listed in packages/tools instead, and linked into the root from there for all to use.
publicHoistPattern:
  - "@biomejs/biome"
  - "@microsoft/api-extractor"
  - dependency-cruiser
  - fast-check
  - knip
  - tsx
  - turbo
  - typedoc
  - vitest
allowBuilds:
  esbuild: false
  sharp: false
