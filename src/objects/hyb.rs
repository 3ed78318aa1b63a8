//! The hybrid matrix, which unlike the descriptors owns its arrays.
#![allow(non_camel_case_types)]

use crate::backend::cuda::Queue;
use crate::base::Object;
use crate::base::{DataType, Ptr, Result, Scratch};
use crate::runtime::{memory::OwnBlock, strict};
use std::{any::Any, ffi::c_void, sync::Arc};

pub type rocsparse_hyb_mat = Object<HybMatrix>;

c_enum! {
    /// How the width of a HYB matrix's ELL part is chosen.
    HybPartition as rocsparse_hyb_partition { Auto = 0, User = 1, Max = 2 }
}

/// An ELL part, stored slot by slot and padded with index −1, and the remaining entries as COO.
///
/// Programs cast the opaque pointer to AMD's struct, so the fields up to `coo_val` keep its layout, and may have been
/// overwritten. Nothing is freed through them. The arrays never change once they are filled, so copies share them.
#[derive(Clone)]
#[repr(C)]
pub struct HybMatrix {
    pub m: i32,
    pub n: i32,
    pub partition: rocsparse_hyb_partition,
    pub ell_nnz: i32,
    pub ell_width: i32,
    pub ell_col_ind: Ptr<i32>,
    pub ell_val: Ptr<c_void>,
    pub coo_nnz: i32,
    pub coo_row_ind: Ptr<i32>,
    pub coo_col_ind: Ptr<i32>,
    pub coo_val: Ptr<c_void>,
    pub data_type: DataType,
    storage: Option<Arc<dyn Any + Send + Sync>>,
}

impl Default for HybMatrix {
    fn default() -> Self {
        Self {
            m: 0,
            n: 0,
            partition: HybPartition::Auto.into(),
            ell_nnz: 0,
            ell_width: 0,
            ell_col_ind: Ptr::NULL,
            ell_val: Ptr::NULL,
            coo_nnz: 0,
            coo_row_ind: Ptr::NULL,
            coo_col_ind: Ptr::NULL,
            coo_val: Ptr::NULL,
            data_type: DataType::F32,
            storage: None,
        }
    }
}

impl HybMatrix {
    /// Gives the matrix new, uninitialised arrays for its `ell_nnz`, `coo_nnz` and `data_type`: on the queue's GPU,
    /// or with none on the host. An empty array is null.
    pub fn allocate(&mut self, queue: Option<&Queue>) -> Result {
        const ALIGNMENT: usize = 256;
        let (ell, coo) = (self.ell_nnz as usize, self.coo_nnz as usize);
        let (index, value) = (size_of::<i32>(), self.data_type.size());
        let sizes = [ell * index, ell * value, coo * index, coo * index, coo * value];
        let sizes = sizes.map(|bytes| bytes.next_multiple_of(ALIGNMENT));
        let (mut next, storage): (Ptr<u8>, Arc<dyn Any + Send + Sync>) = match queue {
            Some(queue) => queue.buffer(sizes.iter().sum()).map(|block| (block.ptr(), Arc::new(block) as _))?,
            None if strict::is_on() => {
                OwnBlock::new(sizes.iter().sum()).map(|block| (block.0, Arc::new(block) as _))?
            }
            None => Scratch::new(sizes.iter().sum()).map(|block| (block.ptr(), Arc::new(block) as _))?,
        };
        let [ell_col_ind, ell_val, coo_row_ind, coo_col_ind, coo_val] = sizes.map(|bytes| {
            let start = if bytes == 0 { Ptr::NULL } else { next.cast() };
            next = next.at(bytes);
            start
        });
        (self.ell_col_ind, self.ell_val) = (ell_col_ind.cast(), ell_val);
        (self.coo_row_ind, self.coo_col_ind, self.coo_val) = (coo_row_ind.cast(), coo_col_ind.cast(), coo_val);
        self.storage = Some(storage);
        Ok(())
    }

    /// A share in the arrays, which keeps them alive.
    pub fn storage(&self) -> Option<Arc<dyn Any + Send + Sync>> {
        self.storage.clone()
    }

    /// Makes this a copy of `src`. As in rocSPARSE, one that is already filled must have the same shape.
    pub fn assign(&mut self, src: &Self) -> Result {
        let shape = |it: &Self| (it.m, it.n, it.partition, it.ell_width, it.ell_nnz, it.coo_nnz, it.data_type);
        let fits = shape(self) == shape(src) || shape(self) == shape(&Self::default());
        ensure!(fits, InvalidPointer, "dest already holds a matrix of another shape or type than src");
        self.clone_from(src);
        Ok(())
    }
}
