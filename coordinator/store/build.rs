fn main() {
    // `sqlx::migrate!` embeds the folder, and cannot tell Cargo about a new file in it.
    println!("cargo::rerun-if-changed=migrations");
}
