//! Writes small DLLs, so that the tests need no compiler for Windows. Those for x86-64 load and run.

pub(crate) const AMD64: u16 = 0x8664;

const SECTION_ADDRESS: u32 = 0x1000;
const FILE_ALIGNMENT: usize = 0x200;

/// What an exported function does.
#[derive(Clone, Copy)]
pub(crate) enum Code {
    Return(i32),
    /// It returns a C string.
    Text(&'static str),
    /// It jumps to the import with this index.
    Call(usize),
}

/// The DLL's one section.
struct Section(Vec<u8>);

impl Section {
    fn end(&self) -> u32 {
        SECTION_ADDRESS + self.0.len() as u32
    }

    /// Returns the address of the bytes.
    fn add(&mut self, bytes: &[u8]) -> u32 {
        let address = self.end();
        self.0.extend(bytes);
        self.0.resize(self.0.len().next_multiple_of(8), 0);
        address
    }

    fn name(&mut self, name: &str) -> u32 {
        self.add(format!("{name}\0").as_bytes())
    }
}

pub(crate) fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// Each import is a DLL's name and one function of that DLL.
pub(crate) fn dll(processor: u16, imports: &[(&str, &str)], exports: &[(&str, Code)]) -> Vec<u8> {
    let (mut section, mut descriptors, mut slots) = (Section(Vec::new()), Vec::new(), Vec::new());
    for (file, function) in imports {
        let (file, function) = (section.name(file), section.name(&format!("\0\0{function}")));
        let [lookup, slot] = [(); 2].map(|()| section.add(&words(&[function, 0, 0, 0])));
        descriptors.extend([lookup, 0, 0, file, slot]);
        slots.push(slot);
    }
    descriptors.extend([0; 5]);
    let imported = [section.add(&words(&descriptors)), 4 * descriptors.len() as u32];

    // Windows finds a name by binary search.
    let mut exports = exports.to_vec();
    exports.sort_by_key(|(name, _)| *name);
    let code = |(_, code): &(_, Code)| {
        section.add(&match *code {
            // mov eax, value; ret
            Code::Return(value) => [&[0xb8][..], &value.to_le_bytes(), &[0xc3]].concat(),
            // lea rax, [rip + 1]; ret
            Code::Text(text) => [b"\x48\x8d\x05\x01\0\0\0\xc3", text.as_bytes(), b"\0"].concat(),
            // jmp [rip + distance]
            Code::Call(at) => {
                [&[0xff, 0x25][..], &slots[at].wrapping_sub(section.end() + 6).to_le_bytes()]
                    .concat()
            }
        })
    };
    let functions: Vec<_> = exports.iter().map(code).collect();
    let (count, directory) = (exports.len() as u32, section.add(&[0; 40]));
    let names: Vec<_> = exports.iter().map(|(name, _)| section.name(name)).collect();
    let ordinals: Vec<_> = (0..count as u16).flat_map(u16::to_le_bytes).collect();
    let tables = [words(&functions), words(&names), ordinals].map(|table| section.add(&table));
    let fields = [&[0, 0, 0, section.name("any.dll"), 1, count, count][..], &tables].concat();
    section.0[(directory - SECTION_ADDRESS) as usize..][..40].copy_from_slice(&words(&fields));
    let exported = [directory, section.end() - directory];

    section.0.resize(section.0.len().next_multiple_of(FILE_ALIGNMENT), 0);
    [headers(processor, &section, [exported, imported]), section.0].concat()
}

fn headers(processor: u16, section: &Section, tables: [[u32; 2]; 2]) -> Vec<u8> {
    let (len, alignment) = (section.0.len() as u32, FILE_ALIGNMENT as u32);
    let mut headers = [b"MZ", &[0; 58][..], &words(&[64]), b"PE\0\0"].concat();
    // One section, and an optional header of 240 bytes. The flags are those of a DLL.
    headers.extend(words(&[u32::from(processor) | 1 << 16, 0, 0, 0, 240 | 0x2022 << 16]));
    // PE32+ with no entry point, its preferred base, its alignments, and Windows 6.0.
    headers.extend(words(&[0x20b, len, 0, 0, 0, SECTION_ADDRESS, 0x8000_0000, 1]));
    headers.extend(words(&[SECTION_ADDRESS, alignment, 6, 0, 6, 0]));
    // The sizes of the image and of the headers. It is a console's, and can be loaded at any base.
    let image_len = section.end().next_multiple_of(SECTION_ADDRESS);
    headers.extend(words(&[
        image_len,
        alignment,
        0,
        3 | 0x160 << 16,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        16,
    ]));
    headers.extend(words(&[tables.as_flattened(), &[0; 28]].concat()));
    // The section can be read, written and run.
    headers.extend(b".all\0\0\0\0");
    headers.extend(words(&[len, SECTION_ADDRESS, len, alignment, 0, 0, 0, 0xe000_0060]));
    headers.resize(FILE_ALIGNMENT, 0);
    headers
}
