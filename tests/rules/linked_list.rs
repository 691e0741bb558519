use std::collections::VecDeque;

use proptest::prelude::*;
use recess::linked_list::LinkedList;

use crate::support::seeded;

#[test]
fn finds_positions_from_the_head() {
    let mut list = LinkedList::default();
    for name in ["fred", "wilma", "barney", "betty", "pebbles"] {
        list.push_head(name);
    }
    assert_eq!(
        ["pebbles", "fred", "bambam"].map(|name| list.find(&name)),
        [Some(1), Some(5), None]
    );
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn behaves_like_a_deque(operations in prop::collection::vec(prop::option::of(any::<u8>()), 0..200)) {
        let (mut list, mut model) = (LinkedList::default(), VecDeque::new());
        for operation in operations {
            if let Some(value) = operation {
                list.push_head(value);
                model.push_front(value);
            } else {
                prop_assert_eq!(list.pop_tail(), model.pop_back());
            }
            prop_assert!(list.iter().eq(&model));
            prop_assert_eq!((list.head(), list.tail(), list.len()), (model.front(), model.back(), model.len()));
        }
    }
}
