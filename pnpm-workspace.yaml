packages:
  - packages/*
  - apps/*
# scripts/setup.js does this, for npm as well as pnpm.
verifyDepsBeforeRun: false
allowBuilds:
  esbuild: false
  # turbo needs pnpm on the PATH. Under `npm run`, it finds this copy.
  pnpm: true
  sharp: false
