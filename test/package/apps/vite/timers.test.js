import { vi } from 'vitest';
import { Resend } from './src/resend.tsx';
import { testTimers } from './user-tests.jsx';

testTimers(vi, Resend);
