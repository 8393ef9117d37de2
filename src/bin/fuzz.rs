#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| leptordle::fuzz_readers(input));
