//! The list that holds the snake's body, and that the linked-list page teaches.

/// A doubly linked list whose nodes live in a `Vec` and point to each other by index, which makes
/// both ends O(1) without `unsafe`.
///
/// ```
/// use recess::linked_list::LinkedList;
///
/// let mut names = LinkedList::default();
/// for name in ["fred", "wilma", "barney"] {
///     names.push_head(name);
/// }
/// assert_eq!(names.find(&"barney"), Some(1));
/// assert_eq!(names.pop_tail(), Some("fred"));
/// assert_eq!(names.find(&"fred"), None);
/// ```
#[derive(Clone, Debug)]
pub struct LinkedList<T> {
    nodes: Vec<Node<T>>,
    head: Option<usize>,
    tail: Option<usize>,
}

#[derive(Clone, Debug)]
struct Node<T> {
    value: T,
    towards_head: Option<usize>,
    towards_tail: Option<usize>,
}

impl<T> LinkedList<T> {
    /// Puts a value in front of all the others.
    pub fn push_head(&mut self, value: T) {
        let slot = self.nodes.len();
        self.nodes.push(Node { value, towards_head: None, towards_tail: self.head });
        self.point_neighbours_at(slot);
    }

    /// Takes the last value off.
    pub fn pop_tail(&mut self) -> Option<T> {
        let slot = self.tail?;
        self.tail = self.nodes[slot].towards_head;
        match self.tail {
            Some(tail) => self.nodes[tail].towards_tail = None,
            None => self.head = None,
        }
        Some(self.free(slot))
    }

    pub(crate) fn push_tail(&mut self, value: T) {
        let slot = self.nodes.len();
        self.nodes.push(Node { value, towards_head: self.tail, towards_tail: None });
        self.point_neighbours_at(slot);
    }

    pub(crate) fn pop_head(&mut self) -> Option<T> {
        let slot = self.head?;
        self.head = self.nodes[slot].towards_tail;
        match self.head {
            Some(head) => self.nodes[head].towards_head = None,
            None => self.tail = None,
        }
        Some(self.free(slot))
    }

    /// The Vec's last node fills the hole, so the Vec never holds a dead node.
    fn free(&mut self, slot: usize) -> T {
        let removed = self.nodes.swap_remove(slot);
        if slot < self.nodes.len() {
            self.point_neighbours_at(slot);
        }
        removed.value
    }

    fn point_neighbours_at(&mut self, slot: usize) {
        match self.nodes[slot].towards_head {
            Some(before) => self.nodes[before].towards_tail = Some(slot),
            None => self.head = Some(slot),
        }
        match self.nodes[slot].towards_tail {
            Some(after) => self.nodes[after].towards_head = Some(slot),
            None => self.tail = Some(slot),
        }
    }

    /// The first value.
    pub fn head(&self) -> Option<&T> {
        self.head.map(|slot| &self.nodes[slot].value)
    }

    /// The last value.
    pub fn tail(&self) -> Option<&T> {
        self.tail.map(|slot| &self.nodes[slot].value)
    }

    /// How many values the list holds.
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Whether the list holds nothing.
    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// Follows the links from head to tail.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        std::iter::successors(self.head, |&slot| self.nodes[slot].towards_tail)
            .map(|slot| &self.nodes[slot].value)
    }

    /// The position of the first equal value, counting the head as 1.
    pub fn find(&self, wanted: &T) -> Option<usize>
    where
        T: PartialEq,
    {
        self.iter().position(|value| value == wanted).map(|index| index + 1)
    }
}

impl<T> Default for LinkedList<T> {
    fn default() -> Self {
        Self { nodes: Vec::new(), head: None, tail: None }
    }
}

impl<T: PartialEq> PartialEq for LinkedList<T> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}
