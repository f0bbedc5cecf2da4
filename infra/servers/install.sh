#!/usr/bin/env bash
# Installs the four servers that `npm run test:real` starts where Docker does not run, and prints their folder.
# Needs Debian or Ubuntu, Java 17 or later, Maven and curl, but not root. It starts nothing, and a second run
# only adds what is missing.
set -euo pipefail

kafka_version=4.1.2
keycloak_version=26.7.3
keycloak_sha256=77657f30b7e90d70f727712ce1c967f430fd6a5e9f458d32d8c6df0635345f47
central=https://repo.maven.apache.org/maven2

here=$(cd "$(dirname "$0")" && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/falaj

install_kafka() {
  mvn --batch-mode --quiet --file "$here/kafka.pom.xml" -Dkafka.version=$kafka_version -DoutputDirectory="$PWD" \
    org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies
}

install_keycloak() {
  curl --fail --silent --show-error --location --retry 3 --output keycloak.tar.gz \
    "$central/org/keycloak/keycloak-quarkus-dist/$keycloak_version/keycloak-quarkus-dist-$keycloak_version.tar.gz"
  echo "$keycloak_sha256  keycloak.tar.gz" | sha256sum --check --quiet
  tar --extract --strip-components=1 --no-same-owner --file keycloak.tar.gz
  rm keycloak.tar.gz
  JAVA_OPTS_APPEND=-XX:TieredStopAtLevel=1 bin/kc.sh build --db=dev-file
}

# Half of Keycloak's first start goes into making its tables, so each run starts from a copy of these.
install_keycloak_data() {
  (umask 077; head --bytes=16 /dev/urandom | sha256sum | head --bytes=32 >admin-password)
  rm -rf "$cache/keycloak/data/h2"
  PASSWORD=$(<admin-password) JAVA_OPTS_APPEND=-XX:TieredStopAtLevel=1 \
    "$cache/keycloak/bin/kc.sh" bootstrap-admin user --optimized --username admin --password:env PASSWORD --log-level=error
  mv "$cache/keycloak/data/h2" .
}

# Unpacked rather than installed, so that no system service or signature updater starts.
unpack_packages() {
  apt-get download -qq -o APT::Sandbox::User="$(id -un)" "$@"
  for package in ./*.deb; do dpkg --extract "$package" . && rm "$package"; done
}

# The versioned name of a dependency, which differs from one release of the distribution to the next.
# Not a pipe: grep leaves at its first match, and apt-cache would sometimes die of that.
dependency_of() {
  grep --only-matching --max-count=1 --extended-regexp "Depends: $2" <<<"$(apt-cache depends "$1")" | cut -d' ' -f2
}

install_postgres() {
  local server
  server=$(dependency_of postgresql 'postgresql-[0-9]+')
  unpack_packages "$server" "${server/-/-client-}" libpq5
  ln -s "usr/lib/postgresql/${server#*-}/bin" bin
  ln -s usr/lib/*-linux-gnu libraries
}

install_clamd() {
  local library
  library=$(dependency_of clamav-daemon 'libclamav\S+')
  unpack_packages clamav-daemon "$library" "$(dependency_of "$library" 'libmspack\S+')" \
    "$(dependency_of "$library" 'libjson-c\S+')"
  ln -s usr/sbin bin
  ln -s usr/lib/*-linux-gnu libraries
}

# A folder gets its name only when it is complete, so an interrupted run leaves nothing that looks installed.
ensure() {
  local server=$1 folder=$1${2:+-$2}
  if [ ! -d "$cache/$folder" ]; then
    echo "Installing $folder in $cache" >&2
    rm -rf "$cache/unfinished"
    mkdir "$cache/unfinished"
    (cd "$cache/unfinished"; "install_$server" >&2)
    mv "$cache/unfinished" "$cache/$folder"
  fi
  [ "$folder" = "$server" ] || [ "$(readlink "$cache/$server")" = "$folder" ] || ln -sfn "$folder" "$cache/$server"
}

mkdir -p "$cache"
exec 9>"$cache/lock"
flock 9
ensure postgres
ensure clamd
ensure kafka $kafka_version
ensure keycloak $keycloak_version
ensure keycloak_data $keycloak_version
echo "$cache"
