"""Users' files, as they are saved: from paths to open files, to blocks of text, to documents."""
