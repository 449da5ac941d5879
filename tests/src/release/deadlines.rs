//! Moves a team's deadlines two centuries on, so that its fixture does not expire.
//!
//! No setting allows more than a year, and nothing in Relay revives a worker whose certificate has
//! run out. So this writes the rows itself, and signs each certificate again with the team's CA,
//! for the same key and subject. It is the only part of a fixture that the release did not make.

use std::path::Path;

use jiff::{Timestamp, tz::TimeZone};
use prost::Message;
use rcgen::{CertificateParams, ExtendedKeyUsagePurpose, Issuer, KeyPair, SanType};
use relay_proto::v1::Approval;
use ring::digest::{SHA256, digest};
use x509_parser::{extensions::GeneralName, pem::parse_x509_pem};

use crate::{
    files::{read, write},
    runtime::block_on,
    team::Team,
};

pub const TWO_CENTURIES_IN_SECONDS: i64 = 200 * 365 * 24 * 3600;

/// Each table, its deadline, and the rows that still wait for it.
const DEADLINES: [(&str, &str, &str); 8] = [
    ("certificates", "expires_at", "true"),
    ("devices", "retires_at", "true"),
    ("gaps", "due_at", "true"),
    ("invites", "expires_at", "reply IS NULL"),
    ("leases", "expires_at", "state = 'held'"),
    ("links", "expires_at", "expires_at < now() + '1 year'"),
    ("offers", "expires_at", "state = 'pending'"),
    ("tasks", "not_before", "true"),
];

pub fn postpone(team: &Team) {
    for (table, column, waiting) in DEADLINES {
        let statement = format!(
            "UPDATE {table} SET {column} = {column} + '{TWO_CENTURIES_IN_SECONDS} seconds'
             WHERE {waiting} AND {column} > now()"
        );
        team.sql(&statement).unwrap();
    }
    postpone_the_approval(team);
    for entry in walkdir::WalkDir::new(&team.root) {
        let entry = entry.unwrap();
        if entry.file_name() == "credential.toml" {
            sign_again(team, entry.path());
        }
    }
}

fn postpone_the_approval(team: &Team) {
    let mut db = team.database().unwrap();
    let select = "SELECT approvals[1] FROM leases WHERE approvals <> '{}' AND state = 'held'";
    let stored: Vec<u8> = block_on(sqlx::query_scalar(select).fetch_one(&mut db)).unwrap();
    let mut approval = Approval::decode(stored.as_slice()).unwrap();
    approval.expires_at.as_mut().unwrap().seconds += TWO_CENTURIES_IN_SECONDS;
    let update = sqlx::query("UPDATE leases SET approvals[1] = $2 WHERE approvals[1] = $1")
        .bind(stored)
        .bind(approval.encode_to_vec());
    block_on(update.execute(&mut db)).unwrap();
}

fn sign_again(team: &Team, path: &Path) {
    let mut credential: toml::Table = read(path).parse().unwrap();
    for field in ["renew_at", "expires_at"] {
        let later = credential[field].as_integer().unwrap() + TWO_CENTURIES_IN_SECONDS;
        credential[field] = later.into();
    }
    let expiry = Timestamp::from_second(credential["expires_at"].as_integer().unwrap()).unwrap();
    let (_, old) = parse_x509_pem(credential["certificate"].as_str().unwrap().as_bytes()).unwrap();
    let parsed = old.parse_x509().unwrap();
    let names = parsed.subject_alternative_name().unwrap().unwrap();
    let [GeneralName::URI(subject)] = names.value.general_names[..] else {
        panic!("{} does not name one subject", path.display())
    };

    let mut params = CertificateParams::default();
    params.subject_alt_names = vec![SanType::URI(subject.try_into().unwrap())];
    params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ClientAuth];
    let year = expiry.to_zoned_datetime(TimeZone::UTC).year();
    params.not_after = rcgen::date_time_ymd(i32::from(year) + 1, 1, 1);
    let keys = team.data_dir().join("keys");
    let ca_key = KeyPair::from_pem(&read(keys.join("ca.key"))).unwrap();
    let ca = Issuer::from_ca_cert_pem(&read(keys.join("ca.pem")), ca_key).unwrap();
    let key = KeyPair::from_pem(credential["key"].as_str().unwrap()).unwrap();
    let new = params.signed_by(&key, &ca).unwrap();

    let update = sqlx::query("UPDATE certificates SET fingerprint = $2 WHERE fingerprint = $1")
        .bind(digest(&SHA256, &old.contents).as_ref().to_vec())
        .bind(digest(&SHA256, new.der()).as_ref().to_vec());
    let updated = block_on(update.execute(&mut team.database().unwrap())).unwrap();
    assert_eq!(updated.rows_affected(), 1, "{}", path.display());
    credential["certificate"] = new.pem().into();
    write(path, &credential.to_string());
}
