//! Operations on DLPack tensors. A tensor's first axis counts its rows, and the others are a row's features.

mod number;

pub mod aggregate;
pub mod gather;
pub mod scatter;

mod device;
mod index;
mod layout;
mod overlap;
mod prefetch;
mod view;
