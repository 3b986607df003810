/* global jest */
import { Resend } from './resend.tsx';
import { testTimers } from './user-tests.jsx';

testTimers(jest, Resend);
