packages:
  - packages/*
  - services/*
  - rulepacks/*
  - tests
  - bench
  - tools

# No dependency needs its install script, and Prisma's would download engines that we never run.
ignoreScripts: true
patchedDependencies:
  kafkajs@2.2.4: patches/kafkajs@2.2.4.patch
# Later versions need Node 22. For npm, the same pin is among the root dependencies.
overrides:
  light-my-request: 6.6.0
