@rem The linker of Windows' own rustc. Under Wine, rustc hangs if the linker inherits its pipes.
@"%LLD%" -flavor link %* "/libpath:%IMPORT_LIBRARIES%" >"%TEMP%\link-%CARGO_CRATE_NAME%.log" 2>&1
