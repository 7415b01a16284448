import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('blog_tag')
export class PostTag {
  @PrimaryColumn('text') slug!: string;
  @Column('text') name!: string;
}
