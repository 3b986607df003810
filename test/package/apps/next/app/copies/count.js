import { createScheduler } from 'tickloom/core';
import required from './required.cjs';

export const countCopies = () => new Set([createScheduler, required]).size;
