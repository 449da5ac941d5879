//! One conversation's pages, a file for each tab, and the forms that steer it.

pub mod changes;
pub mod commands;
pub mod console;
mod editor;
mod facts;
pub mod files;
mod forms;
pub mod handoff;
pub mod images;
mod items;
pub mod news;
mod tabs;
pub mod timeline;
