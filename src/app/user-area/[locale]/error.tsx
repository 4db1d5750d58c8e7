'use client';

export { default } from '../../_private/failure';
