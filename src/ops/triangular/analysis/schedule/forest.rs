//! Gathering the rows of a tile into *clusters*. Rows are taken in order, and each joins the clusters of the rows that it needs
//! into one. If that cluster would be too large, the row starts a cluster in the next *stage* instead. So a cluster needs only
//! itself and earlier stages.

use crate::base::*;

/// A row of a tile.
#[derive(Clone, Copy)]
pub struct Member {
    /// An earlier member of its cluster, or itself if it is the first, which is the cluster's *root*.
    pub parent: u32,
    pub stage: u32,
    /// The rest holds only in a root: the cluster's work, and the latest row that has counted it.
    pub work: u32,
    counted_by: u32,
}

/// A disjoint-set forest.
#[derive(Default)]
pub struct Forest {
    pub members: Vec<Member>,
    /// The clusters that the latest row would join.
    roots: Vec<u32>,
}

impl Forest {
    #[inline(always)]
    fn root(&mut self, mut member: u32) -> u32 {
        loop {
            let parent = self.members[member as usize].parent;
            let grandparent = self.members[parent as usize].parent;
            if parent == grandparent {
                return parent;
            }
            (self.members[member as usize].parent, member) = (grandparent, grandparent);
        }
    }

    /// Adds a row that needs these earlier members. No cluster of several rows gets more than `most_work`.
    #[inline(always)]
    pub fn add(&mut self, work: usize, sources: impl Iterator<Item = usize>, most_work: usize) -> Result {
        let (new, work) = (self.members.len() as u32, work.min(u32::MAX as usize));
        let (mut stage, mut joined) = (0, work);
        self.roots.clear();
        for source in sources {
            let theirs = self.members[source].stage;
            if theirs > stage {
                (stage, joined) = (theirs, work);
                self.roots.clear();
            }
            if theirs == stage {
                let root = self.root(source as u32);
                if std::mem::replace(&mut self.members[root as usize].counted_by, new) != new {
                    joined += self.members[root as usize].work as usize;
                    try_push(&mut self.roots, root)?;
                }
            }
        }
        let mut member = Member { parent: new, stage, work: work as u32, counted_by: new };
        match self.roots.iter().min() {
            Some(&first) if joined <= most_work => {
                self.roots.iter().for_each(|&root| self.members[root as usize].parent = first);
                (self.members[first as usize].work, member.parent) = (joined as u32, first);
            }
            Some(_) => member.stage += 1,
            None => {}
        }
        try_push(&mut self.members, member)
    }
}
