//! Every state of an easier level, and which leads to which.

use fixedbitset::FixedBitSet;
use glam::IVec2;
use rustc_hash::FxHashMap;

use super::pass::StateKey;
use crate::level::units::cell_of;
use crate::world::World;

pub type Node = u32;

#[derive(Default)]
pub struct Graph {
    /// By pose.
    nodes: FxHashMap<u64, Node>,
    pub edges: Vec<(Node, Node)>,
    /// Those from which one step finishes the level, and one step kills.
    pub finishing: Vec<Node>,
    pub dying: Vec<Node>,
    /// One for each cell and lasting state in which the hero can stand.
    pub places: Vec<Place>,
    places_by_key: FxHashMap<(IVec2, u64), usize>,
}

pub struct Place {
    /// Each way of standing there.
    pub nodes: Vec<Node>,
    /// The first that was met.
    pub world: World,
    pub link: u32,
    pub cell: IVec2,
    pub lasting: u64,
}

impl Graph {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    fn node(&mut self, pose: u64) -> Node {
        let next = self.nodes.len() as Node;
        *self.nodes.entry(pose).or_insert(next)
    }

    pub fn find(&self, pose: u64) -> Option<Node> {
        self.nodes.get(&pose).copied()
    }

    pub fn add_state(&mut self, world: &World, key: &StateKey, link: u32) {
        if !world.player.has_footing() || world.player.is_riding() {
            return;
        }
        let (node, cell) = (self.node(key.pose), cell_of(world.player.rect().centre()));
        let index = *self.places_by_key.entry((cell, key.chapter)).or_insert(self.places.len());
        if index == self.places.len() {
            self.places.push(Place {
                nodes: Vec::new(),
                world: world.clone(),
                link,
                cell,
                lasting: key.lasting,
            });
        }
        self.places[index].nodes.push(node);
    }

    pub fn add_edge(&mut self, from: u64, to: u64) {
        let edge = (self.node(from), self.node(to));
        self.edges.push(edge);
    }

    /// From `from` to the state with that `pose`.
    pub fn add_way(&mut self, from: Node, pose: u64) {
        let to = self.node(pose);
        self.edges.push((from, to));
    }

    pub fn add_finish(&mut self, pose: u64) {
        let node = self.node(pose);
        self.finishing.push(node);
    }

    pub fn add_death(&mut self, pose: u64) {
        let node = self.node(pose);
        self.dying.push(node);
    }

    /// The nodes that lead to one that finishes, and those that lead to one that kills.
    pub fn outcomes(&mut self) -> [FixedBitSet; 2] {
        self.edges.sort_unstable_by_key(|(_, to)| *to);
        let mut starts = vec![0_u32; self.len() + 1];
        for (_, to) in &self.edges {
            starts[*to as usize + 1] += 1;
        }
        for node in 0..self.len() {
            starts[node + 1] += starts[node];
        }
        [&self.finishing, &self.dying].map(|ends| {
            let mut leads = FixedBitSet::with_capacity(self.len());
            let mut edge = ends.clone();
            while let Some(node) = edge.pop() {
                let node = node as usize;
                if !leads.put(node) {
                    let into = &self.edges[starts[node] as usize..starts[node + 1] as usize];
                    edge.extend(
                        into.iter().map(|(from, _)| *from).filter(|from| !leads[*from as usize]),
                    );
                }
            }
            leads
        })
    }

    pub fn bytes(&self) -> usize {
        30 * self.nodes.capacity()
            + 8 * self.edges.capacity()
            + self.places.capacity() * (size_of::<Place>() + 128)
    }
}

/// Nodes in sets that have been joined. Each has a parent in its set, and the set's root is its own.
pub struct Components(Vec<Node>);

impl Components {
    /// Each node by itself.
    pub fn of(graph: &Graph) -> Self {
        Self((0..graph.len() as Node).collect())
    }

    pub fn root(&mut self, mut node: Node) -> Node {
        while self.0[node as usize] != node {
            let grandparent = self.0[self.0[node as usize] as usize];
            self.0[node as usize] = grandparent;
            node = grandparent;
        }
        node
    }

    pub fn join(&mut self, one: Node, other: Node) {
        let (one, other) = (self.root(one), self.root(other));
        self.0[one.max(other) as usize] = one.min(other);
    }
}
