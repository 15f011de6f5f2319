/**
 * Someone who searches for a language probably needs help with English, so these lead to Call Me
 * Back. A welcome page in that language comes first. Editors can add others as search words.
 */
const ENGLISH_NAMES = `Albanian Amharic Arabic Bengali Bosnian Bulgarian Burmese Cantonese Chinese
  Creole Croatian Czech Dari Dutch Farsi Filipino French Fula German Greek Gujarati Hausa Hindi
  Hindko Hungarian Igbo Italian Japanese Korean Kurdish Kurmanji Latvian Lingala Lithuanian Malay
  Malayalam Mandarin Mirpuri Nepali Oromo Pahari Pashto Patois Persian Polish Portuguese Punjabi
  Romani Romanian Russian Serbian Shona Sinhala Slovak Somali Sorani Spanish Swahili Sylheti Tagalog
  Tamil Telugu Thai Tigrinya Turkish Twi Ukrainian Urdu Vietnamese Welsh Wolof Yoruba`;

const OWN_NAMES = `Español Français Italiano Kiswahili Kurdî Polski Português Shqip Soomaali Türkçe
  русский українська فارسی پښتو کوردی हिन्दी ਪੰਜਾਬੀ ગુજરાતી አማርኛ ትግርኛ 中文`;

export const LANGUAGE_NAMES = `${ENGLISH_NAMES} ${OWN_NAMES}`.split(/\s+/);
