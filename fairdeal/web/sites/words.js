// The names of fields and the words for no value, which Python reads from the same file.

import words from "../../external/sites/files/words.json" with { type: "json" };

export const WORDS = words;
