#!/bin/sh
# Run by the postgres image, once, when its volume is new.
psql --quiet --set ON_ERROR_STOP=1 --dbname falaj --file /secrets/roles.sql --file - <<'SQL'
\set password `cat /secrets/KC_DB_PASSWORD`
CREATE ROLE keycloak LOGIN PASSWORD :'password';
CREATE DATABASE keycloak OWNER keycloak;
REVOKE ALL ON DATABASE keycloak FROM PUBLIC;
SQL
