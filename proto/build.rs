//! Compiles the protocol without `protoc`, and keeps its descriptors for the JSON form and for
//! reflection.

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=relay/v1");
    let mut files = fs::read_dir("relay/v1")?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    files.sort();

    let mut compiler = protox::Compiler::new(["."])?;
    compiler.include_imports(true).open_files(&files)?;
    fs::write(
        PathBuf::from(env::var("OUT_DIR")?).join("descriptors.bin"),
        compiler.encode_file_descriptor_set(),
    )?;

    let mut commented = protox::Compiler::new(["."])?;
    commented
        .include_imports(true)
        .include_source_info(true)
        .open_files(&files)?;
    fs::write(
        PathBuf::from(env::var("OUT_DIR")?).join("commented.bin"),
        commented.encode_file_descriptor_set(),
    )?;

    let mut config = prost_build::Config::new();
    config.enable_type_names();
    tonic_prost_build::configure()
        .codec_path("crate::codec::Codec")
        .compile_fds_with_config(protox::compile(&files, ["."])?, config)?;
    Ok(())
}
