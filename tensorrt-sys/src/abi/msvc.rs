//! The parts specific to Microsoft's C++ ABI, on 64-bit Windows.

use std::ffi::{c_uint, c_void};

use super::{Object, Slot, resolve};

/// A method returns any struct through a pointer that follows `this`, and returns that pointer.
macro_rules! call_method {
    (scalar $($call:tt)*) => {
        $crate::abi::call!($($call)*)
    };
    (record $name:ident $abi:tt, $address:ident, $this:ident $(, $argument:ident)*) => {{
        let mut result = ::core::mem::MaybeUninit::uninit();
        let place = result.as_mut_ptr();
        let _: *mut ::core::ffi::c_void = $crate::abi::call!($name $abi, $address, $this, place $(, $argument)*);
        result.assume_init()
    }};
}

/// Defines a function that a vtable can hold.
macro_rules! define_method {
    (scalar fn $name:ident $parameters:tt $(-> $result:ty)? { $body:expr }) => {
        #[allow(unused_variables, unused_unsafe)]
        #[inline]
        unsafe extern "C" fn $name $parameters $(-> $result)? {
            // SAFETY: this function is called only through a live object's vtable, and the C++ caller
            // provides space for the result.
            unsafe { $body }
        }
    };
    (record fn $name:ident($this:ident: $object:ty $(, $parameter:ident: $type:ty)*) -> $result:ty { $body:expr }) => {
        $crate::abi::define_method! {
            scalar fn $name($this: $object, place: *mut $result $(, $parameter: $type)*) -> *mut $result {{
                place.write($body);
                place
            }}
        }
    };
}

pub(crate) use {call_method, define_method};

/// The flag that tells a destructor to free the memory too.
const FREE: c_uint = 1;

/// # Safety
///
/// `this` is live, and `slot` is its destructor's.
#[inline]
pub(crate) unsafe fn delete_object(this: *mut c_void, slot: Slot) {
    // SAFETY: the caller's promise.
    unsafe {
        let (object, address) = resolve(this, 0, slot);
        let _: *mut c_void = super::call!(delete "C", address, object, FREE);
    }
}

pub(super) fn destructors<Table>() -> [*const c_void; 1] {
    unsafe extern "C" fn destructor<Table>(this: *mut Object<Table>, flags: c_uint) -> *mut c_void {
        // SAFETY: this function is called only through a live object's vtable.
        unsafe { if flags & FREE == 0 { Object::destroy(this) } else { Object::free(this) } };
        this.cast()
    }
    [destructor::<Table> as *const c_void]
}

/// The address of the class's complete object locator. `lineage` names the class and then each base.
///
/// RTTI records refer to each other by offsets from the module's base address, which the C++ runtime
/// computes from the locator's own offset. The records can therefore live in a heap block. The runtime
/// compares types by name.
pub(super) fn before_vtable(lineage: &[&str]) -> Vec<*const c_void> {
    const HAS_HIERARCHY: u32 = 0x40;
    let mut block = Block(vec![0]);
    // The descriptors of the current class and of its bases, nearest first.
    let (mut bases, mut own) = (Vec::new(), [0; 2]);
    for name in lineage.iter().rev() {
        // `type_info`: a vtable that only its destructor needs, room for the readable name, and the name.
        let type_info = block.add(&[&[0; 16], name.as_bytes(), &[0]].concat());
        let count = bases.len() as u32;
        // A descriptor of seven words and its padding, and then the hierarchy with its array.
        let (hierarchy, array) = (block.end() + 32, block.end() + 48);
        bases.insert(
            0,
            block.add_words(&[type_info, count, 0, u32::MAX, 0, HAS_HIERARCHY, hierarchy]),
        );
        block.add_words(&[0, 0, count + 1, array]);
        block.add_words(&[&bases[..], &[0]].concat());
        own = [type_info, hierarchy];
    }
    let locator = block.add_words(&[1, 0, 0, own[0], own[1], block.end()]);
    vec![block.0.leak().as_mut_ptr().wrapping_byte_add(locator as usize).cast_const().cast()]
}

/// Records that each start at a multiple of eight bytes.
struct Block(Vec<u64>);

impl Block {
    fn end(&self) -> u32 {
        size_of_val(&self.0[..]) as u32
    }

    /// Appends a record, and returns its offset.
    fn add(&mut self, bytes: &[u8]) -> u32 {
        let start = self.end();
        let word =
            |chunk: &[u8]| chunk.iter().rev().fold(0, |word, byte| word << 8 | u64::from(*byte));
        self.0.extend(bytes.chunks(8).map(word));
        start
    }

    fn add_words(&mut self, words: &[u32]) -> u32 {
        self.add(&words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>())
    }
}
