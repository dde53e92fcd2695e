/** The version of stored records and files. */
export const FORMAT = 3;
