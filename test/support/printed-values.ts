export const PRINTED_MOMENT = 1_804_185_000_000;

/** That moment, as other programs print it. */
export const PRINTED_DATES: [by: string, text: string][] = [
  ['Python email.utils.format_datetime', 'Thu, 04 Mar 2027 18:30:00 +0000'],
  ['Java RFC_1123_DATE_TIME', 'Thu, 4 Mar 2027 18:30:00 GMT'],
  ['Java util.Date', 'Thu Mar 04 18:30:00 UTC 2027'],
  ['JS Date.toString', 'Thu Mar 04 2027 13:30:00 GMT-0500 (Eastern Standard Time)'],
  ['JS String(getTime()), as from localStorage', '1804185000000'],
  ['Go String local', '2027-03-04 19:30:00 +0100 CET'],
  ['iCalendar, AWS (ISO basic)', '20270304T183000Z'],
  ['Twitter v1.1', 'Thu Mar 04 18:30:00 +0000 2027'],
  ['Epoch seconds as text', '1804185000'],
  ['Go, in a zone with no short name', '2027-03-05 00:15:00 +0545 +0545'],
  ['Go time.Now().Add', '2027-03-04 19:30:00.000000001 +0100 CET m=+3600.000012345'],
  ['Java util.Date, in a zone with no name', 'Thu Mar 04 19:30:00 GMT+01:00 2027'],
  ['Python str(time.time() * 1000)', '1804185000000.0'],
  ['Unix date', 'Thu Mar  4 18:30:00 UTC 2027'],
  ['E-mail, with no weekday', '4 Mar 2027 13:30 -0500 (EST)'],
];

export const PRINTED_DURATIONS: [by: string, text: string, ms: number][] = [
  ['Python str(timedelta)', '1 day, 2:03:04', 93784000],
  ['Python str(timedelta)', '-1 day, 23:59:59', -1000],
  ['Java Duration', 'PT-15M', -900000],
  ['Java Duration', 'PT-1H-30M', -5400000],
  ['Postgres interval (default style)', '1 day 02:03:04', 93784000],
  ['Postgres interval (default style)', '-1 days +02:00:00', -79200000],
  ['.NET TimeSpan', '1.02:03:04', 93784000],
  ['Django REST DurationField', '1 02:03:04', 93784000],
  ['Go Duration', '500µs', 0.5],
  ['Go Duration', '250ns', 0.00025],
  ['Python', '2 days, 0:00:00.500000', 172_800_500],
  ['Postgres', '-1 days -02:00:00', -93_600_000],
  ['.NET', '-1.02:03:04.5000000', -93_784_500],
  ['Java', 'PT-0.5S', -500],
];
