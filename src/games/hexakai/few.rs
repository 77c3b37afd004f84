//! A short list that lives on the stack, so that finding deductions allocates nothing.

use std::ops::{Deref, DerefMut};

#[derive(Clone, Copy, Debug)]
pub struct Few<T, const MOST: usize> {
    items: [T; MOST],
    len: usize,
}

impl<T: Copy + Default, const MOST: usize> Few<T, MOST> {
    pub fn new() -> Self {
        Self { items: [T::default(); MOST], len: 0 }
    }

    /// # Panics
    /// If it is full.
    pub fn push(&mut self, item: T) {
        self.items[self.len] = item;
        self.len += 1;
    }
}

impl<T: Copy + Default, const MOST: usize> FromIterator<T> for Few<T, MOST> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut few = Self::new();
        items.into_iter().for_each(|item| few.push(item));
        few
    }
}

impl<T, const MOST: usize> Deref for Few<T, MOST> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..self.len]
    }
}

impl<T, const MOST: usize> DerefMut for Few<T, MOST> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.len]
    }
}
