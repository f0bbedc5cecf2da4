packages:
  - packages/*
  - services/*
  - rulepacks/*
  - tests
  - bench
  - examples
  - tools

# No dependency needs its install script, and Prisma's would download engines that we never run.
ignoreScripts: true
