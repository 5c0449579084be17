//! What an online judge asks of a solution. The judge's suite holds the pasted builds to it too.
#![allow(dead_code)] // No test file needs all of it.

pub mod games;
pub mod largest;
pub mod run;
pub mod sample_files;
pub mod samples;
pub mod solution;
pub mod trees;
