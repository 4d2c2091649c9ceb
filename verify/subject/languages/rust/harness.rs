// Follows the user's file, in one crate with it. Its macros export the batch function that
// subject/native_worker.h describes. Names come from their caller, so that an expression sees them.
extern crate std as hexhit_std;

/// A cell whose numbers are not whole, or too great, is left here for the worker to tell of.
#[no_mangle]
#[allow(non_upper_case_globals)]
pub static mut hexhit_bad_cell: [f64; 2] = [0.0; 2];

/// Writes a cell. The pointers must be valid.
#[allow(dead_code)]
unsafe fn hexhit_store_cell(cell: [f64; 2], col: *mut i32, row: *mut i32) {
    if cell.iter().all(|&number| f64::from(number as i32) == number) {
        (*col, *row) = (cell[0] as i32, cell[1] as i32);
    } else {
        hexhit_bad_cell = cell;
    }
}

/// Writes a hit. The pointer must be valid.
#[allow(dead_code)]
unsafe fn hexhit_store_hit(is_hit: bool, hit: *mut u8) {
    *hit = u8::from(is_hit);
}

/// `$answer` is a closure of the inputs, made once. `$store` writes its result to the outputs.
macro_rules! hexhit_export {
    ($batch:ident($($input:ident: $number:ty),*) -> $result:ty,
     $store:ident($($output:ident: $element:ty),*), $answer:expr) => {
        /// # Safety
        /// Each array has `count` elements.
        #[export_name = stringify!($batch)]
        pub unsafe extern "C" fn hexhit_batch(
            count: usize, $($input: *const $number,)* $($output: *mut $element),*
        ) {
            use hexhit_std::{boxed::Box, cell::RefCell};
            hexhit_std::thread_local! {
                static ANSWER: RefCell<Box<dyn FnMut($($number),*) -> $result>> =
                    RefCell::new(Box::new($answer));
            }
            ANSWER.with(|answer| {
                for i in 0..count {
                    $store((answer.borrow_mut())($(*$input.add(i)),*), $($output.add(i)),*);
                }
            });
        }
    };
}
