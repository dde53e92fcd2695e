import { createContext } from 'react';

/** The recap has a button of its own, so a small screen keeps its room for the sheet. */
export const RecapAside = createContext(false);
