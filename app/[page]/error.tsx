'use client';

export { ErrorScreen as default } from '@/components/pages/ErrorScreen';
