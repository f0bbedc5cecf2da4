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
patchedDependencies:
  kafkajs@2.2.4: patches/kafkajs@2.2.4.patch
