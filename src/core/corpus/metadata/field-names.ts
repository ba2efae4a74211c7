/** Normalises a field's name, so that "Year" in one file and "year" in another are the same field. */
export const getFieldKey = (name: string) => name.trim().normalize("NFC").toLowerCase();
